# The consumer: icpx, the SYCL headers, Intel's libspirv to compare with, and an OpenCL CPU device.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - dpcpp_linux-64=2025.3.2
  # The host compiler of both icpx and nvcc; CUDA 12.9 accepts none newer.
  - gxx_linux-64=14.4.0
  - sysroot_linux-64=2.28
