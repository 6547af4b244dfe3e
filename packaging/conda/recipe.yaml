# rattler-build build --recipe packaging/conda/recipe.yaml --channel conda-forge

context:
  # No newer than that of the compilers that are to use the package.
  llvm: "21"

package:
  name: libspirv
  version: 0.1.0

source:
  path: ../..

build:
  string: llvm${{ llvm }}_0
  script:
    - cmake -S . -B build -G Ninja -DCMAKE_INSTALL_PREFIX="$PREFIX" -DCMAKE_PREFIX_PATH="$BUILD_PREFIX" -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ -DLIBSPIRV_TESTS=OFF
    - cmake --build build
    - cmake --install build

requirements:
  build:
    - clangxx ${{ llvm }}.*
    - llvmdev ${{ llvm }}.*
    - sysroot_linux-64 2.28.*
    - cmake
    - ninja
    - zlib
    - zstd
  host:
    - zlib
    - zstd

tests:
  - script:
      - libspirv-check "$PREFIX"/lib/clc/*.bc "$PREFIX"/lib/libspirv-*.a
      - test -f "$PREFIX/lib/cmake/libspirv/libspirvConfig.cmake"
      - test -f "$PREFIX/include/libspirv/gpu.h"

about:
  summary: The __spirv_* device library for NVIDIA and AMD GPUs
