// On NVIDIA, DPC++ broadcasts within a partial group by a shuffle that converts every value to an int.

#pragma once

#if defined(__SYCL_DEVICE_ONLY__) && defined(__NVPTX__)
#include <sycl/ext/oneapi/experimental/cuda/masked_shuffles.hpp>
#define __nvvm_shfl_sync_idx_i32 sycl::detail::cuda_shfl_sync_idx_i32
#endif

#include_next <sycl/group_algorithm.hpp>

#undef __nvvm_shfl_sync_idx_i32
