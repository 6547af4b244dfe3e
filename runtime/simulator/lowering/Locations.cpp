#include "runtime/simulator/lowering/Locations.h"

#include "runtime/simulator/lowering/Sites.h"
#include "runtime/simulator/observation/CallStack.h"

#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace libspirv::simulator {
namespace {

bool isUsers(const DILocation &location) {
  return location.getLine() != 0 && isUsersFile((location.getDirectory() + "/" + location.getFilename()).str());
}

} // namespace

const char *locationOf(const Instruction &instruction, std::set<std::string> &locations) {
  const DILocation *location = instruction.getDebugLoc().get();
  while (location && !isUsers(*location))
    location = location->getInlinedAt();
  return location
             ? locations.insert(device::text(location->getFilename().str(), ':', location->getLine())).first->c_str()
             : nullptr;
}

void recordLocations(Function &function, Registers &registers, std::set<std::string> &locations, bool atBranches) {
  for (BasicBlock &block : function) {
    const char *recorded = nullptr;
    for (Instruction &instruction : block) {
      const bool canFail = instruction.mayReadOrWriteMemory() || isa<CallBase, UnreachableInst>(instruction) ||
                           (atBranches && instruction.isTerminator() && instruction.getNumSuccessors() > 1);
      if (const char *text = canFail ? locationOf(instruction, locations) : nullptr) {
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
