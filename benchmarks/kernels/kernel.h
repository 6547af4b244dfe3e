// The frame of a benchmark kernel, in SYCL, CUDA and OpenCL C. Its body works on `data`, at the index `i`.
//
// For counting, the body runs once and `i` is the local id, so that little surrounds it. For timing (-DTIMED) it runs
// many times, and `i` is the global id.

#pragma once

#ifdef TIMED
#define REPEATED(...) _Pragma("unroll 1") for (int round = 0; round < 256; ++round) __VA_ARGS__
#define INDEX(group, size, item) ((unsigned)((group) * (size) + (item)))
#else
#define REPEATED(...) __VA_ARGS__
#define INDEX(group, size, item) ((unsigned)(item))
#endif

#if defined(SYCL_LANGUAGE_VERSION)

#include <sycl/detail/core.hpp>

#define KERNEL(name, T, ...)                                                                                           \
  class name;                                                                                                          \
  void submit_##name(sycl::queue &queue, T *data) {                                                                    \
    queue.parallel_for<name>(sycl::nd_range<1>(1, 1), [=](sycl::nd_item<1> item) {                                     \
      const unsigned i = INDEX(item.get_group(0), item.get_local_range(0), item.get_local_id(0));                      \
      REPEATED({ __VA_ARGS__; })                                                                                       \
    });                                                                                                                \
  }

#elif defined(__CUDACC__)

#define KERNEL(name, T, ...)                                                                                           \
  extern "C" __global__ void name(T *data) {                                                                           \
    [[maybe_unused]] const unsigned i = INDEX(blockIdx.x, blockDim.x, threadIdx.x);                                    \
    REPEATED({ __VA_ARGS__; })                                                                                         \
  }

#else

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define KERNEL(name, T, ...)                                                                                           \
  kernel void name(global T *data) {                                                                                   \
    const uint i = INDEX(get_group_id(0), get_local_size(0), get_local_id(0));                                         \
    __VA_ARGS__;                                                                                                       \
  }

#endif
