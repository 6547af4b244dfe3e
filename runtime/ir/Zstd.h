// The frames of RFC 8878, into which --offload-compress packs each device image.

#pragma once

#include "runtime/device/Types.h"
#include "utils/ir/Ir.h"

namespace libspirv::device {

using ir::textOf;

inline bool startsWithZstdFrame(llvm::StringRef bytes) { return bytes.starts_with("\x28\xB5\x2F\xFD"); }

/// Unpacks the frame with which `bytes` start, and drops it from them.
Bytes takeZstdFrame(llvm::StringRef &bytes);

/// Any other image stays as it is.
inline Bytes unpacked(Bytes image) {
  llvm::StringRef bytes = textOf(image);
  return startsWithZstdFrame(bytes) ? takeZstdFrame(bytes) : std::move(image);
}

} // namespace libspirv::device
