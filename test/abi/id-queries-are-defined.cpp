// Every query of the SYCL API, and assert, calls a name that we define with that IR type.
//
// REQUIRES: dpcpp, nvidia, amd
// RUN: %{probe-nvidia} -fsycl-targets=nvidia_gpu_sm_90 %s -o %t.nvidia.bc
// RUN: llvm-nm -ju %t.nvidia.bc | grep -E '__spirv_.*v$' | count 26
// RUN: libspirv-check --library %{library-nvidia} %t.nvidia.bc
// RUN: %{probe-amd} -fsycl-targets=amd_gpu_gfx90a %s -o %t.amd.bc
// RUN: llvm-nm -ju %t.amd.bc | grep -E '__spirv_.*v$|__assert_fail' | count 27
// RUN: libspirv-check --library %{library-amd} %t.amd.bc

#include <sycl/sycl.hpp>

#include <cassert>

SYCL_EXTERNAL size_t useQueries(int dim) {
  assert(dim < 3);
  const auto item = sycl::ext::oneapi::this_work_item::get_nd_item<3>();
  const sycl::sub_group subgroup = item.get_sub_group();
  return item.get_global_id(dim) + item.get_global_range(dim) + item.get_offset()[dim] + item.get_group(dim) +
         item.get_group_range(dim) + item.get_local_id(dim) + item.get_local_range(dim) +
         subgroup.get_local_linear_id() + subgroup.get_local_linear_range() + subgroup.get_group_linear_id() +
         subgroup.get_group_linear_range() + subgroup.get_max_local_range()[0];
}
