// The library takes its approximations exactly when the device's front end has fast math, on both vendors. The exact
// pow of a float has a dozen fused multiply-adds, and the approximate one none.
//
// REQUIRES: driver, nvidia, amd
// DEFINE: %{build-it} = rm -rf %t && mkdir %t && cd %t && %{sycl sm_90 gfx90a} -w -shared -fPIC -save-offload-code=. %s -o program
// DEFINE: %{read-it} = %{device-code} program code && grep -l amdhsa.kernels code/*.o | xargs llvm-objdump -d > amd
// DEFINE: %{is-fast} = %{read-it} && not grep fma amd *.s
// DEFINE: %{is-exact} = %{read-it} && grep -q fma amd && grep -q fma *.s
// RUN: %{build-it} -ffast-math && %{is-fast}
// RUN: %{build-it} -Ofast && %{is-fast}
// RUN: %{build-it} -fp-model=fast=2 && %{is-fast}
// RUN: %{build-it} -Xarch_host -ffast-math && %{is-exact}
// RUN: %{build-it} -ffast-math -fp-model=precise && %{is-exact}
//
// A precise object stays so in a link that has fast math.
// RUN: %{sycl sm_90} -fp-model=precise -DDIVIDES -fPIC -c %s -o precise.o && rm *.s
// RUN: %{sycl sm_90} -ffast-math -shared -save-offload-code=. precise.o && cat *.s | FileCheck %s --implicit-check-not=div.approx
// CHECK: div.rn.f32

#include <sycl/builtins.hpp>
#include <sycl/detail/core.hpp>

void launch(sycl::queue &queue, float *x) {
  queue.single_task([=] { x[0] = sycl::pow(x[0], x[1]); });
#ifdef DIVIDES
  queue.single_task([=] { x[0] /= x[1]; });
#endif
}
