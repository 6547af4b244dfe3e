// What a launch needs of CUDA's or HIP's headers, for a machine that has neither.

#pragma once

#define __global__ __attribute__((global))

struct dim3 {
  dim3(unsigned x) : x(x) {}
  unsigned x, y = 1, z = 1;
};

extern "C" {
int cudaConfigureCall(dim3, dim3, unsigned long = 0, void * = nullptr);
int __cudaPushCallConfiguration(dim3, dim3, unsigned long = 0, void * = nullptr);
int __hipPushCallConfiguration(dim3, dim3, unsigned long = 0, void * = nullptr);
int cudaLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
}
