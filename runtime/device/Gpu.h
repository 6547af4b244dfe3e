#pragma once

#include <string>

namespace libspirv::device {

struct Gpu {
  enum class Vendor { Nvidia, Amd, Spirv };

  Vendor vendor;
  /// As LLVM names it: sm_90, gfx90a.
  std::string processor;
  /// 90 for sm_90. For AMD the value of __oclc_ISA_version: 9010 for gfx90a.
  unsigned version;
  unsigned lanes;

  /// A processor, which on gfx10 and later may be followed by "-wave64". Or "spirv64-" and a sub-group size.
  static Gpu parse(const std::string &name);

  [[nodiscard]] bool isNvidia() const { return vendor == Vendor::Nvidia; }
  [[nodiscard]] bool isSpirv() const { return vendor == Vendor::Spirv; }
  [[nodiscard]] std::string vendorName() const { return isNvidia() ? "nvidia" : isSpirv() ? "spirv" : "amd"; }

  [[nodiscard]] std::string triple() const {
    return isNvidia() ? "nvptx64-nvidia-cuda" : isSpirv() ? "spirv64" : "amdgcn-amd-amdhsa";
  }
};

} // namespace libspirv::device
