// Has the device's code follow the floating-point model that the compiler's front end was given. libspirv-icpx and
// CMake's targets include it in every translation unit; docs/accuracy.md says what it changes.
// Workaround: options-not-passed.

#ifndef LIBSPIRV_FLOATING_POINT_MODEL_H
#define LIBSPIRV_FLOATING_POINT_MODEL_H

// A program has not asked for this header, and must get no warning from it.
#pragma clang system_header

#include "declare.h"

#if defined(LIBSPIRV_ANSWER) && defined(__FAST_MATH__)
LIBSPIRV_ANSWER bool __libspirv_has_fast_math() { return true; }
#elif defined(LIBSPIRV_ANSWER) && defined(__SYCL_DEVICE_ONLY__)
// A reciprocal that is taken out of a loop can be flushed or infinite where none of the quotients is.
// Workaround: bare-reciprocal.
#pragma clang fp reciprocal(off)
#endif

// For any -ffast-math in a command, even one that a later flag has undone, the driver links ROCm's files that turn these
// on. It then finds them already defined.
// Workaround: undone-fast-math.
#if defined(LIBSPIRV_ANSWER) && defined(__SYCL_DEVICE_ONLY__) && defined(__AMDGCN__) && !__FINITE_MATH_ONLY__
extern "C" inline const __attribute__((opencl_constant)) bool __oclc_finite_only_opt = false;
extern "C" inline const __attribute__((opencl_constant)) bool __oclc_unsafe_math_opt = false;

// SYCL emits a variable only if a function names it.
LIBSPIRV_ANSWER const __attribute__((opencl_constant)) bool *__libspirv_control(bool is_first) {
  return is_first ? &__oclc_finite_only_opt : &__oclc_unsafe_math_opt;
}
#endif

#endif
