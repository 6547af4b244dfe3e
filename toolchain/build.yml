# Builds and tests the library. DPC++ has an environment of its own, because both own lib/clang/21.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang=21.1.8
  - clangxx=21.1.8
  - clang-tools=21.1.8
  - llvm-tools=21.1.8
  - llvmdev=21.1.8
  - lld=21.1.8
  - libstdcxx-devel_linux-64=14.4.0
  - libgcc-devel_linux-64=14.4.0
  - sysroot_linux-64=2.28
  - zlib=1.3.2
  - zstd=1.5.7
  - cmake=4.4.4
  - ninja=1.13.2
  - python=3.11
  - lit=22.1.1
  - ruff=0.16.9
  - mypy=2.3.0
  - mpfr=4.2.2
  - libpng=1.6
  - spirv-tools=2026.4
  - ldc=1.42.0
  # CUDA 13's fatbinary rejects the options that this DPC++ passes.
  - cuda-version=12.9
  - cuda-nvcc-tools=12.9.86
  - cuda-nvcc-impl=12.9.86
  - cuda-nvvm-impl=12.9.86
  - cuda-nvdisasm=12.9.88
  - cuda-cuobjdump=12.9.82
  - cuda-cudart-dev=12.9.79
  - cuda-driver-dev=12.9.79
  - cuda-cccl_linux-64=12.9.27
  - rocm-device-libs=6.4.3
