// Included in the GPUs' compilations when the device link has our stage, which gives the answers. A weak definition keeps the
// optimiser from doing so first, and is right for every launch if the stage does not run after all.

#pragma once
#pragma clang system_header

#ifdef __SYCL_DEVICE_ONLY__
extern "C" __attribute__((sycl_device, weak, const, noconvergent)) bool __libspirv_launch_has_whole_sub_groups() {
  return false;
}

#ifdef __AMDGCN__
extern "C" __attribute__((sycl_device, weak, const, noconvergent)) bool __libspirv_lanes_may_share(unsigned long) {
  return true;
}
#endif
#endif
