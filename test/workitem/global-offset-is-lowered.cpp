// DPC++ lowers our read of the global offset: a second kernel takes the offset, and the first takes it to be zero.
//
// REQUIRES: dpcpp, nvidia, amd
// RUN: rm -rf %t && mkdir %t
// RUN: %{icpx-nvidia} -fsycl-targets=nvidia_gpu_sm_90 -fsycl-link -save-offload-code=%t %s -o %t/nvidia
// RUN: cat %t/*.s | FileCheck %s --check-prefix=PTX
// RUN: %{icpx-amd} -fsycl-targets=amd_gpu_gfx90a -fsycl-link %s -o %t/amd
// RUN: %{device-code} %t/amd %t && llvm-objdump -d %t/0.o | FileCheck %s --check-prefix=ISA

// PTX-LABEL: .entry _ZTS7OffsetY(
// PTX:       st.global.b64 [%rd{{[0-9]+}}], 0;
// PTX-LABEL: .entry _ZTS7OffsetY_with_offset(
// PTX:       ld.param.{{.}}32 [[Y:%rd?[0-9]+]], [_ZTS7OffsetY_with_offset_param_1+4];
// PTX:       st.global.b64 [%rd{{[0-9]+}}], [[Y]];

// The arguments are the pointer, in two words, then the offset's x and y.
// ISA-LABEL: <_ZTS7OffsetY>:
// ISA:       v_mov_b32_e32 v0, 0
// ISA:       global_store_dwordx2 v{{[0-9]}}, v[0:1]
// ISA-LABEL: <_ZTS7OffsetY_with_offset>:
// ISA:       s_load_dwordx4 s[{{[0-9]+}}:[[#Y:]]], s[{{[0-9:]+}}], 0x0
// ISA:       v_mov_b32_e32 v0, s[[#Y]]
// ISA:       global_store_dwordx2 v{{[0-9]}}, v[0:1]

#include <sycl/detail/core.hpp>

SYCL_EXTERNAL size_t __spirv_GlobalOffset_y();

class OffsetY;

void submit(sycl::queue &queue, size_t *out) {
  queue.single_task<OffsetY>([=] { *out = __spirv_GlobalOffset_y(); });
}
