# rattler-build build --recipe packaging/conda/recipe.yaml --channel conda-forge

context:
  # No newer than that of the compilers that are to use the package.
  llvm: "21"

package:
  name: libspirv
  version: 0.3.0

source:
  path: ../..

build:
  string: llvm${{ llvm }}_0
  # The run paths are relative already.
  dynamic_linking:
    binary_relocation: false
  script:
    - >-
      cmake -S . -B build -G Ninja -DCMAKE_INSTALL_PREFIX="$PREFIX" -DCMAKE_PREFIX_PATH="$BUILD_PREFIX"
      -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ -DLIBSPIRV_TESTS=OFF
      -DLIBSPIRV_ICPX="$PREFIX/bin/icpx" -DLIBSPIRV_NVCC="$PREFIX/bin/nvcc" -DLIBSPIRV_ROCM_BITCODE="$PREFIX/lib/amdgcn/bitcode"
    - cmake --build build
    - cmake --install build --component Unspecified
    # DPC++'s package has files of the same names in lib/clc. Whichever wins there, the tools use a copy of their own.
    - cmake --install build --component Unspecified --prefix "$PREFIX/opt/libspirv"
    - cp packaging/conda/toolchain.cfg "$PREFIX/opt/libspirv/libexec/libspirv"
    - for tool in icpx run; do ln -sf "../opt/libspirv/bin/libspirv-$tool" "$PREFIX/bin"; done

requirements:
  build:
    - clangxx ${{ llvm }}.*
    - llvmdev ${{ llvm }}.*
    - sysroot_linux-64 2.28.*
    - cmake
    - ninja
    - zlib
    - zstd
    - lz4-c
    - lz4-c-static
  # The runtime takes headers and bitcode from these.
  host:
    - intel-sycl-rt 2025.3.*
    - rocm-device-libs 6.*
  ignore_run_exports:
    from_package: [intel-sycl-rt, rocm-device-libs]

tests:
  - files:
      source: [examples/prefix_sums.cpp]
    requirements:
      run: [dpcpp_linux-64 2025.3.*, gxx_linux-64 14.*, cuda-nvcc-tools 12.*, cuda-nvvm-tools 12.*, rocm-device-libs 6.*]
    script:
      - libspirv-icpx -fsycl -fsycl-embed-ir -fsycl-targets=nvidia_gpu_sm_90,amd_gpu_gfx90a examples/prefix_sums.cpp
      - libspirv-check --require a.out
      - libspirv-run --gpu=sm_90 ./a.out
      - libspirv-run --gpu=gfx90a ./a.out
      - grep -qa opt/libspirv/lib/libspirv/gpu a.out
      - test -f "$PREFIX/lib/cmake/libspirv/libspirvConfig.cmake"
      - test -f "$PREFIX/include/libspirv/gpu.h"

about:
  summary: The __spirv_* device library for NVIDIA and AMD GPUs
