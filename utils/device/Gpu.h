#pragma once

#include <string>

namespace libspirv::device {

struct Gpu {
  enum class Vendor { Nvidia, Amd };

  Vendor vendor;
  /// As LLVM names it: sm_90, gfx90a.
  std::string processor;
  /// 90 for sm_90. For AMD the value of __oclc_ISA_version: 9010 for gfx90a.
  unsigned version;
  unsigned lanes;

  /// A processor, which on gfx10 and later may be followed by "-wave64".
  static Gpu parse(const std::string &name);

  [[nodiscard]] bool isNvidia() const { return vendor == Vendor::Nvidia; }
  [[nodiscard]] std::string vendorName() const { return isNvidia() ? "nvidia" : "amd"; }
  [[nodiscard]] std::string triple() const { return isNvidia() ? "nvptx64-nvidia-cuda" : "amdgcn-amd-amdhsa"; }
};

} // namespace libspirv::device
