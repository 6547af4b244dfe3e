#include "runtime/device/Gpu.h"

#include "runtime/device/Error.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/TargetParser/TargetParser.h"

#include <map>

namespace libspirv::device {
namespace {

/// Kibibytes of shared memory for a block, from the CUDA C++ Programming Guide's "Compute Capabilities".
const std::map<unsigned, size_t> NvidiaGpus = {
    {50, 48}, {52, 48},  {53, 48}, {60, 48},  {61, 48},   {62, 48},   {70, 96},   {72, 96},   {75, 64},  {80, 163},
    {86, 99}, {87, 163}, {89, 99}, {90, 227}, {100, 227}, {101, 227}, {103, 227}, {110, 227}, {120, 99}, {121, 99}};

/// The generic target whose code an AMD GPU runs, from the table in LLVM's AMDGPUUsage. Some have none.
std::string_view genericTargetOf(unsigned version) {
  switch (version / 100) {
  case 90:
    return version == 9008 || version == 9010 ? "" : "gfx9-generic";
  case 94:
  case 95:
    return "gfx9-4-generic";
  case 101:
    return "gfx10-1-generic";
  case 103:
    return "gfx10-3-generic";
  case 110:
  case 115:
    return "gfx11-generic";
  case 120:
    return "gfx12-generic";
  default:
    return "";
  }
}

/// sm_101 is a family of its own, which CUDA 13 calls sm_110.
unsigned nvidiaFamilyOf(unsigned version) { return version == 101 ? 11 : version / 10; }

} // namespace

size_t Gpu::localBytes() const {
  return 1024 * (isNvidia() ? NvidiaGpus.at(version) : version == 9500 ? 160 : isGfx125() ? 320 : 64);
}

bool Gpu::runsCodeFor(const Gpu &other) const {
  if (vendor != other.vendor || lanes != other.lanes)
    return false;
  if (!isNvidia())
    return processor == other.processor || genericTargetOf(version) == other.processor;
  if (other.processor.ends_with('a'))
    return version == other.version;
  return version >= other.version &&
         (!other.processor.ends_with('f') || nvidiaFamilyOf(version) == nvidiaFamilyOf(other.version));
}

bool Gpu::isLaterThan(const Gpu &other) const {
  // A generic target has the version of some one of its GPUs.
  const auto rank = [](const Gpu &gpu) {
    const bool hasSuffix = gpu.isNvidia() && !std::isdigit(gpu.processor.back());
    return std::tuple(!gpu.processor.ends_with("generic"), gpu.version, hasSuffix, gpu.processor.ends_with('a'));
  };
  return rank(*this) > rank(other);
}

Gpu Gpu::parse(const std::string &name) {
  llvm::StringRef processor = name;
  if (unsigned version = 0; processor.starts_with("sm_") &&
                            !processor.drop_front(3).rtrim("af").getAsInteger(10, version) &&
                            NvidiaGpus.contains(version))
    return {Vendor::Nvidia, name, version, 32};

  if (unsigned lanes = 0; processor.starts_with("spirv64-") && !processor.drop_front(8).getAsInteger(10, lanes))
    return {Vendor::Spirv, "", 0, lanes};

  const bool wave64 = processor.consume_back("-wave64");
  const llvm::AMDGPU::IsaVersion isa = llvm::AMDGPU::getIsaVersion(processor);
  if (isa.Major < 9)
    throw Error("unknown GPU '", name, "': name sm_50 or gfx900 or a later one, such as sm_90 or gfx1100-wave64");
  // LLVM gives this one the number of gfx940, which is gone, and ROCm's device libraries that of gfx942.
  const unsigned version = processor == "gfx9-4-generic" ? 9402 : isa.Major * 1000 + isa.Minor * 100 + isa.Stepping;
  const Gpu gpu{Vendor::Amd, processor.str(), version, wave64 || isa.Major < 10 ? 64U : 32U};
  if (wave64 && gpu.isGfx125())
    throw Error(gpu.processor, " has no wavefronts of 64 lanes");
  return gpu;
}

Gpu Gpu::ofProcessor(const std::string &processor, unsigned lanes) {
  const char *digits = processor.c_str() + std::min<size_t>(3, processor.size());
  if (processor.starts_with("sm_"))
    return {Vendor::Nvidia, processor, unsigned(std::atoi(digits)), lanes};
  // The last two digits are the minor version and the stepping, in hexadecimal.
  const unsigned number = processor.ends_with("generic") ? 0 : std::strtoul(digits, nullptr, 16);
  const unsigned major = (number >> 12) * 10 + (number >> 8 & 15);
  return {Vendor::Amd, processor, major * 1000 + (number >> 4 & 15) * 100 + (number & 15), lanes};
}

} // namespace libspirv::device
