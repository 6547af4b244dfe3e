#pragma once

#include "test/device/harness/Test.h"

namespace libspirv::test {

/// What the mirror kernels of kernels/ make of 0, 1, 2...: each run of `size` is reversed.
inline Bits mirrored(size_t items, size_t size) {
  return generate(items, [=](size_t item) { return item - item % size * 2 + size - 1; });
}

} // namespace libspirv::test
