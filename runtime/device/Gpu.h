#pragma once

#include <string>

namespace libspirv::device {

/// In work-items, on every GPU.
constexpr size_t MaxGroupSize = 1024;

struct Gpu {
  enum class Vendor { Nvidia, Amd, Spirv };

  Vendor vendor;
  /// As LLVM names it: sm_90, sm_100f, gfx90a, gfx11-generic.
  std::string processor;
  /// 90 for sm_90. For AMD the value of __oclc_ISA_version: 9010 for gfx90a.
  unsigned version;
  unsigned lanes;

  /// A processor, which on gfx10 and later may be followed by "-wave64". Or "spirv64-" and a sub-group size.
  static Gpu parse(const std::string &name);

  /// The same for a processor that a driver or a compiler has named, and that need not be one that we know.
  static Gpu ofProcessor(const std::string &processor, unsigned lanes);

  /// As `parse` takes it.
  [[nodiscard]] std::string name() const {
    return vendor == Vendor::Amd && version >= 10000 && lanes == 64 ? processor + "-wave64" : processor;
  }

  /// The most local memory that one work-group can have.
  [[nodiscard]] size_t localBytes() const;

  /// An NVIDIA GPU also runs what was built for an earlier one, unless a suffix keeps that to one GPU or to its family.
  /// An AMD GPU also runs what was built for its generic target.
  [[nodiscard]] bool runsCodeFor(const Gpu &other) const;

  /// Of two targets whose code one GPU runs, the later uses more of it.
  [[nodiscard]] bool isLaterThan(const Gpu &other) const;

  /// AMD's GPUs for computing have no texture units since gfx942.
  [[nodiscard]] bool hasImages() const {
    return isNvidia() || (vendor == Vendor::Amd && !(version >= 9400 && version < 10000) && !isGfx125());
  }
  [[nodiscard]] bool isGfx125() const { return vendor == Vendor::Amd && version / 100 == 125; }
  [[nodiscard]] bool filtersVolumes() const { return processor != "gfx90a"; }

  [[nodiscard]] bool isNvidia() const { return vendor == Vendor::Nvidia; }
  [[nodiscard]] bool isSpirv() const { return vendor == Vendor::Spirv; }
  [[nodiscard]] std::string vendorName() const { return isNvidia() ? "nvidia" : isSpirv() ? "spirv" : "amd"; }

  /// As -fsycl-targets takes it.
  [[nodiscard]] std::string syclTarget() const { return vendorName() + "_gpu_" + processor; }

  [[nodiscard]] std::string triple() const {
    return isNvidia() ? "nvptx64-nvidia-cuda" : isSpirv() ? "spirv64" : "amdgcn-amd-amdhsa";
  }
};

} // namespace libspirv::device
