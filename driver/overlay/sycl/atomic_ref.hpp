// DPC++ refuses a default order of seq_cst on AMD, although the library has that order. It asks for the vendor only there.

#pragma once

#include <sycl/access/access.hpp>
#include <sycl/bit_cast.hpp>
#include <sycl/ext/oneapi/experimental/address_cast.hpp>
#include <sycl/memory_enums.hpp>

#include <sycl/detail/spirv.hpp>
#include <sycl/multi_ptr.hpp>

#pragma push_macro("__AMDGPU__")
#undef __AMDGPU__
#include_next <sycl/atomic_ref.hpp>
#pragma pop_macro("__AMDGPU__")
