// SYCL's arithmetic calls names that we define with those IR types, and so do DPC++'s own libraries for <cmath> and
// <complex>: a program with them links with nothing left undefined. defines-what-intel-defines.test covers the other overloads.
//
// REQUIRES: dpcpp, nvidia, amd
// RUN: %{probe-nvidia} -fsycl-targets=nvidia_gpu_sm_90 %s -o %t.nvidia.bc
// RUN: llvm-nm -ju %t.nvidia.bc | FileCheck %s --check-prefixes=CHECK,NVIDIA
// RUN: libspirv-check --library %{library-nvidia} %t.nvidia.bc
// RUN: %{probe-amd} -fsycl-targets=amd_gpu_gfx90a %s -o %t.amd.bc
// RUN: llvm-nm -ju %t.amd.bc | FileCheck %s
// RUN: libspirv-check --library %{library-amd} %t.amd.bc

// RUN: rm -rf %t && mkdir -p %t/nvidia %t/amd
// RUN: %{icpx-nvidia} -fsycl-targets=nvidia_gpu_sm_75 -fsycl-link %s -o %t/linked && %{device-code} %t/linked %t/nvidia
// RUN: %{icpx-amd} -fsycl-targets=amd_gpu_gfx1100 -fsycl-link %s -o %t/linked && %{device-code} %t/linked %t/amd
// RUN: llvm-nm -Au %t/amd/*.o | count 0
// RUN: llvm-nm -Au %t/nvidia/*.o | not grep -v reservedSmem
// RUN: ls %t/nvidia/*.o | xargs -d '\n' -n1 cuobjdump -sass | FileCheck %s --check-prefix=SASS
// SASS: MUFU.TANH

// NVIDIA-DAG: __clc_fmattt
// CHECK-DAG: ConvertFToS_Rschar
// CHECK-DAG: IsNanDv3_DF16_
// CHECK-DAG: ocl_remquo
// CHECK-DAG: ocl_s_mad_sat
// NVIDIA-DAG: __clc_native_tanhf

#include <sycl/ext/oneapi/experimental/bfloat16_math.hpp>
#include <sycl/sycl.hpp>

#include <cmath>
#include <complex>

using namespace sycl;
namespace experimental = ext::oneapi::experimental;

template <typename T> auto pointerTo(T &value) {
  return address_space_cast<access::address_space::private_space, access::decorated::yes>(&value);
}

template <typename T, int N> void useFloats(void *data) {
  vec<T, N> &x = *static_cast<vec<T, N> *>(data), second;
  vec<int, N> whole;
  x = sycl::remquo(x, sycl::modf(x, pointerTo(second)), pointerTo(whole)) + sycl::fma(x, second, sycl::fabs(x));
  x += sycl::isnan(x).template convert<T>() + sycl::ilogb(x).template convert<T, rounding_mode::rtp>();
  x += x.template convert<int8_t, rounding_mode::rtn>().template convert<T>() + whole.template convert<T>();
}

template <typename T> void useIntegers(void *data) {
  T &x = *static_cast<T *>(data);
  x = sycl::mad_sat(x, sycl::clz(x), sycl::rotate(x, x)) + T(sycl::abs(x));
}

template <typename T> void useStandardLibrary(void *data) {
  std::complex<T> &z = *static_cast<std::complex<T> *>(data);
  z = std::exp(z) * std::sqrt(z) / std::pow(z, z);
  z += std::tgamma(z.real()) + std::atan2(z.imag(), z.real()) + std::fmod(z.real(), T(3)) + std::erf(std::abs(z));
}

void submit(queue &queue, float *data) {
  queue.single_task([=] {
    useFloats<half, 3>(data), useFloats<float, 2>(data), useFloats<double, 4>(data);
    useIntegers<int8_t>(data), useIntegers<uint16_t>(data), useIntegers<int64_t>(data), useIntegers<uchar4>(data);
    useStandardLibrary<float>(data), useStandardLibrary<double>(data);
    const ext::oneapi::bfloat16 brain = data[0];
    data[1] = experimental::fma(brain, experimental::fmax(brain, brain), experimental::fabs(brain));
    data[2] = experimental::native::tanh(data[2]);
  });
}
