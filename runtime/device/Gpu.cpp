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

} // namespace

size_t Gpu::localBytes() const { return 1024 * (isNvidia() ? NvidiaGpus.at(version) : version == 9500 ? 160 : 64); }

Gpu Gpu::parse(const std::string &name) {
  llvm::StringRef processor = name;
  if (unsigned version = 0; processor.starts_with("sm_") &&
                            !processor.drop_front(3).rtrim('a').getAsInteger(10, version) &&
                            NvidiaGpus.contains(version))
    return {Vendor::Nvidia, name, version, 32};

  if (unsigned lanes = 0; processor.starts_with("spirv64-") && !processor.drop_front(8).getAsInteger(10, lanes))
    return {Vendor::Spirv, "", 0, lanes};

  const bool wave64 = processor.consume_back("-wave64");
  const llvm::AMDGPU::IsaVersion isa = llvm::AMDGPU::getIsaVersion(processor);
  if (isa.Major < 9)
    throw Error("unknown GPU '", name, "': name sm_50 or gfx900 or a later one, such as sm_90 or gfx1100-wave64");
  return {Vendor::Amd, processor.str(), isa.Major * 1000 + isa.Minor * 100 + isa.Stepping,
          wave64 || isa.Major < 10 ? 64U : 32U};
}

} // namespace libspirv::device
