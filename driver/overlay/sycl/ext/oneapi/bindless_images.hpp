// DPC++ gathers only on NVIDIA, and gives zeros elsewhere. It asks for the vendor only there, and the aspect stands for that.

#pragma once

#if defined(__SYCL_DEVICE_ONLY__) && defined(__AMDGCN__)
#include <sycl/detail/image_ocl_types.hpp>
#include <sycl/ext/oneapi/bindless_images_descriptor.hpp>
#include <sycl/ext/oneapi/bindless_images_interop.hpp>
#include <sycl/ext/oneapi/bindless_images_memory.hpp>
#include <sycl/ext/oneapi/bindless_images_sampler.hpp>
#include <sycl/image.hpp>
#include <sycl/queue.hpp>

#define __NVPTX__
#define __uses_aspects__(...) __uses_aspects__()
#include_next <sycl/ext/oneapi/bindless_images.hpp>
#undef __NVPTX__
#undef __uses_aspects__
#else
#include_next <sycl/ext/oneapi/bindless_images.hpp>
#endif
