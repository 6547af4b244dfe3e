// To include this is a promise: every kernel of the translation unit that uses a collective or asks for the size of its
// sub-group is launched with work-groups that are whole sub-groups. docs/performance.md says what that gains.

#ifndef LIBSPIRV_WHOLE_SUB_GROUPS_H
#define LIBSPIRV_WHOLE_SUB_GROUPS_H

#if defined(__SYCL_DEVICE_ONLY__) && (defined(__NVPTX__) || defined(__AMDGCN__))
#define LIBSPIRV_ANSWER extern "C" inline __attribute__((sycl_device))
#elif defined(__CUDA__) || defined(__HIP__)
#define LIBSPIRV_ANSWER extern "C" inline __attribute__((device))
#elif defined(__cplusplus) && (defined(__NVPTX__) || defined(__AMDGCN__))
#define LIBSPIRV_ANSWER extern "C" inline
#endif

#ifdef LIBSPIRV_ANSWER
// This takes the place of the library's own answer. The annotation becomes no instruction, and shows the simulator
// where the promise is relied on.
LIBSPIRV_ANSWER __attribute__((used, always_inline)) bool __libspirv_promises_whole_sub_groups() {
  (void)__builtin_annotation(0, "libspirv: whole sub-groups");
  return true;
}
#undef LIBSPIRV_ANSWER
#endif

#endif
