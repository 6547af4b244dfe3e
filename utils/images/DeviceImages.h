// The GPU code that a compiler has put into a host object, library or executable, and the mark that generic/mark.c
// leaves in it.

#pragma once

#include "llvm/Object/ObjectFile.h"

#include <optional>

namespace libspirv::images {

/// libspirv-icpx defines this in what it links from objects that lack the mark. DPC++ gives each image the marks of all.
constexpr llvm::StringLiteral MixedSymbol = "__libspirv_linked_with_foreign_objects";

struct DeviceImage {
  /// Such as sm_90, or the vendor's triple where the file does not say.
  std::string gpu;
  /// Of the library whose mark it has.
  std::optional<std::string> version = {};
  /// Why the mark, or its absence, does not settle the matter.
  std::string doubt = {};

  [[nodiscard]] bool isOurs() const { return version && doubt.empty(); }
};

/// From bitcode, IR, PTX or machine code.
std::optional<std::string> markedVersion(llvm::StringRef code);

/// Only those for NVIDIA and AMD.
std::vector<DeviceImage> imagesOf(const llvm::object::ObjectFile &file);

} // namespace libspirv::images
