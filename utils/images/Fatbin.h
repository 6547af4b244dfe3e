// The machine code in NVIDIA's fatbins.

#pragma once

#include "llvm/ADT/StringRef.h"

#include <vector>

namespace libspirv::images {

struct Cubin {
  /// 90 for sm_90.
  unsigned version;
  std::string code;
};

/// Of all the fatbins that lie end to end in `section`.
std::vector<Cubin> cubinsOf(llvm::StringRef section);

} // namespace libspirv::images
