#include "runtime/simulator/lowering/Locations.h"

#include "runtime/simulator/lowering/Sites.h"

#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace libspirv::simulator {
namespace {

bool isUsers(const DILocation &location) {
  const std::string path = (location.getDirectory() + "/" + location.getFilename()).str();
  return location.getLine() != 0 && !StringRef(path).contains("/include/sycl/") &&
         !StringRef(path).contains("/include/c++/");
}

/// A line of SYCL's or C++'s headers would tell the user less than the line that called it.
const DILocation *usersLocationOf(const Instruction &instruction) {
  const DILocation *location = instruction.getDebugLoc().get();
  while (location && !isUsers(*location))
    location = location->getInlinedAt();
  return location;
}

} // namespace

void recordLocations(Function &function, Registers &registers, std::set<std::string> &locations) {
  for (BasicBlock &block : function) {
    const char *recorded = nullptr;
    for (Instruction &instruction : block) {
      const bool canFail = instruction.mayReadOrWriteMemory() || isa<CallBase, UnreachableInst>(instruction);
      if (const DILocation *location = canFail ? usersLocationOf(instruction) : nullptr) {
        const char *text =
            locations.insert(device::text(location->getFilename().str(), ':', location->getLine())).first->c_str();
        IRBuilder<> builder(&instruction);
        if (std::exchange(recorded, text) != text)
          builder.CreateStore(hostAddress(builder, text),
                              hostAddress(builder, static_cast<void *>(&registers.location)), true);
      }
      if (isa<CallBase>(instruction) && !isa<IntrinsicInst>(instruction))
        recorded = nullptr;
    }
  }
}

} // namespace libspirv::simulator
