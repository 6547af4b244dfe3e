// In CUDA and HIP every function is __device__, in the host pass and in the device pass.
//
// clang-format off
// DEFINE: %{verify} = %{clang} -nogpuinc -nogpulib -fsyntax-only -I%{source}/libspirv/include -Xclang -verify-ignore-unexpected=note
// RUN: %{verify} -x cuda --cuda-host-only -Xclang -verify=expected,host %s
// RUN: %{verify} -x cuda --cuda-device-only --offload-arch=sm_90 -Xclang -verify %s
// RUN: %{verify} -x hip --offload-host-only -Xclang -verify=expected,host %s
// RUN: %{verify} -x hip --offload-device-only --offload-arch=gfx1100 -Xclang -verify %s

#include <libspirv/gpu.h>
#include <libspirv/image.h>

__attribute__((device)) float on_device(libspirv_texture texture) {
  return libspirv_sample_f32(texture, LIBSPIRV_1D, __gpu_thread_id_y(), 0, 0).x;
}

void on_host(libspirv_surface surface) {
  __gpu_sync_threads();                               // expected-error {{no matching function for call to '__gpu_sync_threads'}}
  __gpu_num_blocks_z();                               // expected-error {{no matching function for call to '__gpu_num_blocks_z'}}
  libspirv_load_u8(surface, LIBSPIRV_1D, 1, 0, 0, 0); // expected-error {{no matching function for call to 'libspirv_load_u8'}}
}

__attribute__((host, device)) unsigned guarded() {
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
  return __gpu_lane_id();
#else
  return 0;
#endif
}

__attribute__((host, device)) unsigned unguarded() {
  return __gpu_lane_id(); // host-error {{reference to __device__ function '__gpu_lane_id'}}
}
