// The simulator flushes subnormals and approximates division where the machine code of the same build does. The checks
// of that code come first, and the program then expects the same of its results. It is plain icpx that builds, since
// libspirv-icpx mends the divisions.
//
// REQUIRES: adapter, nvidia, amd
// RUN: rm -rf %t.* && mkdir %t.ptx %t.precise
// RUN: %{sycl-plain sm_90} -save-offload-code=%t.ptx %s -o %t && cat %t.ptx/*.s | FileCheck %s --check-prefix=PTX
// PTX-DAG: mul{{.*}}.ftz.f16
// PTX-DAG: mul{{.*}}.ftz.f32
// PTX-DAG: div.approx
// PTX-DAG: div.rn.f64
// RUN: libspirv-run %t | FileCheck %s -DHALF=0 -DFLOAT=0 -DDOUBLE=1 -DFAR=0 -DPOLE=1
//
// RUN: %{sycl-plain gfx90a} %s -o %t && %{device-code} %t %t.code
// RUN: llvm-objdump -D %t.code/0.o | FileCheck %s --check-prefix=AMD --implicit-check-not=v_div_fixup
// AMD-DAG: .amdhsa_float_denorm_mode_32 0
// AMD-DAG: .amdhsa_float_denorm_mode_16_64 0
// AMD-DAG: v_rcp_f32
// AMD-DAG: v_rcp_f64
// RUN: libspirv-run %t | FileCheck %s -DHALF=0 -DFLOAT=0 -DDOUBLE=0 -DFAR=0 -DPOLE=0
//
// RUN: %{sycl-plain sm_90} -fp-model=precise -save-offload-code=%t.precise %s -o %t
// RUN: cat %t.precise/*.s | not grep -e .ftz -e .approx
// RUN: libspirv-run %t | FileCheck %s -DHALF=1 -DFLOAT=1 -DDOUBLE=1 -DFAR=1 -DPOLE=1

// CHECK: subnormals are kept: half [[HALF]], float [[FLOAT]], double [[DOUBLE]]
// CHECK: 2^127 / 2^127 is 1: [[FAR]]; 1.0 / 0 is infinite: [[POLE]]

#include <sycl/sycl.hpp>

#include <iostream>

struct Values {
  sycl::half halves[2] = {0x1p-10F, 0x1p-10F};
  float floats[4] = {0x1p-70F, 0x1p-70F, 0x1p127F, 0x1p127F};
  double doubles[4] = {0x1p-520, 0x1p-520, 1, 0};
};

int main() {
  sycl::queue queue;
  auto *values = new (sycl::malloc_shared<Values>(1, queue)) Values;
  queue.single_task([=] {
    values->halves[0] *= values->halves[1];
    values->floats[0] *= values->floats[1];
    values->doubles[0] *= values->doubles[1];
    values->floats[2] /= values->floats[3];
    values->doubles[2] /= values->doubles[3];
  });
  queue.wait();
  // By their bits, since the host may flush too.
  std::cout << "subnormals are kept: half " << (sycl::bit_cast<uint16_t>(values->halves[0]) != 0) << ", float "
            << (sycl::bit_cast<uint32_t>(values->floats[0]) != 0) << ", double "
            << (sycl::bit_cast<uint64_t>(values->doubles[0]) != 0)
            << "\n2^127 / 2^127 is 1: " << (values->floats[2] == 1)
            << "; 1.0 / 0 is infinite: " << (sycl::bit_cast<uint64_t>(values->doubles[2]) == 0x7FF0000000000000)
            << '\n';
  sycl::free(values, queue);
}
