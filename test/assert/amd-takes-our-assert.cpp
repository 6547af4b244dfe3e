// DPC++ takes our __assert_fail, not the one in its own device library, which needs a symbol that AMD lacks.
//
// REQUIRES: dpcpp, amd
// RUN: rm -rf %t && mkdir %t
// RUN: %{icpx-amd} -fsycl-targets=amd_gpu_gfx90a -fsycl-link %s -o %t/linked && %{device-code} %t/linked %t
// RUN: llvm-nm -u %t/0.o | count 0
// RUN: llvm-strings %t/0.o | FileCheck %s --check-prefix=TEXT
// RUN: llvm-objdump -d %t/0.o | FileCheck %s --check-prefix=ISA
// RUN: llvm-readelf --notes %t/0.o | FileCheck %s --check-prefix=NOTES

// TEXT: %s:%u: %s: global id: [%lu,%lu,%lu], local id: [%u,%u,%u] Assertion `%s` failed.
// ISA: s_trap 2

// The runtime serves printf only to a kernel that asks for this argument.
// NOTES: hidden_hostcall_buffer
// It needs no scratch memory, and fewer registers than the 48 of Intel's.
// NOTES: .private_segment_fixed_size: 0
// NOTES: .uses_dynamic_stack: false
// NOTES: .vgpr_count: 3{{[0-9]$}}

#include <sycl/sycl.hpp>

#include <cassert>

void submit(sycl::queue &queue, const int *value) {
  queue.single_task([=] { assert(*value > 0); });
}
