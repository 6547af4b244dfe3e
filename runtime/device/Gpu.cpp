#include "runtime/device/Gpu.h"

#include "runtime/device/Error.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/TargetParser/TargetParser.h"

namespace libspirv::device {

Gpu Gpu::parse(const std::string &name) {
  llvm::StringRef processor = name;
  if (unsigned version = 0;
      processor.starts_with("sm_") && !processor.drop_front(3).getAsInteger(10, version) && version >= 50)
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
