// Products of complex numbers, marks on the shuffles, and on NVIDIA the broadcast within a partial group, for which DPC++ takes a shuffle that
// converts every value to an int.

#pragma once

#ifdef __SYCL_DEVICE_ONLY__
#include <libspirv/overlay/complex_products.hpp>
#include <libspirv/overlay/marked_shuffles.hpp>
#define Shuffle(group, x, id) __libspirv_marked<-2>(group, (id)[0], sycl::detail::spirv::Shuffle(group, x, id))
#define ShuffleXor(group, x, mask) __libspirv_marked<-3>(group, mask, sycl::detail::spirv::ShuffleXor(group, x, mask))
#define ShuffleDown(group, x, by) __libspirv_marked<-4>(group, by, sycl::detail::spirv::ShuffleDown(group, x, by))
#define ShuffleUp(group, x, by) __libspirv_marked<-5>(group, by, sycl::detail::spirv::ShuffleUp(group, x, by))
#endif

#if defined(__SYCL_DEVICE_ONLY__) && defined(__NVPTX__)
#include <sycl/ext/oneapi/experimental/cuda/masked_shuffles.hpp>
#define __nvvm_shfl_sync_idx_i32 sycl::detail::cuda_shfl_sync_idx_i32
#endif

#include_next <sycl/group_algorithm.hpp>

#undef __nvvm_shfl_sync_idx_i32
#undef Shuffle
#undef ShuffleXor
#undef ShuffleDown
#undef ShuffleUp
