// AMD takes the branch for SPIR-V, whose builtins the library has. DPC++'s runtime denies AMD the aspect, so it is dropped.

#pragma once

#if defined(__SYCL_DEVICE_ONLY__) && defined(__AMDGCN__)
#include <libspirv/overlay/group_dependencies.hpp>
#define __SPIRV__
#define __uses_aspects__(...) __uses_aspects__()
#endif

#include_next <sycl/ext/oneapi/experimental/opportunistic_group.hpp>

#undef __SPIRV__
#undef __uses_aspects__
