#include "runtime/simulator/lowering/Marks.h"

#include "runtime/simulator/lowering/Decoder.h"
#include "runtime/simulator/lowering/Locations.h"
#include "runtime/simulator/lowering/Sites.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace libspirv::simulator {
namespace {

std::optional<Mark> markOf(const Instruction &instruction) {
  const auto *mark = dyn_cast<IntrinsicInst>(&instruction);
  if (!mark || mark->getIntrinsicID() != Intrinsic::annotation || !isa<ConstantPointerNull>(mark->getArgOperand(1)))
    return std::nullopt;
  const auto *kind = dyn_cast<ConstantInt>(mark->getArgOperand(3));
  return kind ? std::optional(Mark(kind->getSExtValue())) : std::nullopt;
}

void tellCollective(Observation *observation, uint32_t isWorkGroup, uint32_t argument, const char *line) noexcept {
  observation->tell(&Observer::reach, Collective{isWorkGroup ? Scope::WorkGroup : Scope::SubGroup, argument, line});
}

/// Makes the shuffle's result undefined where its source is outside the sub-group.
void checkSource(IRBuilder<> &builder, Instruction &result, Mark shuffle, Value *operand, const Registers &registers) {
  llvm::Type *word = builder.getInt32Ty();
  Value *own = builder.CreateLoad(word, hostAddress(builder, &registers.laneIndex));
  Value *source = shuffle == Mark::Select      ? operand
                  : shuffle == Mark::Permute   ? builder.CreateXor(own, operand)
                  : shuffle == Mark::ShiftLeft ? builder.CreateAdd(own, operand)
                                               : builder.CreateSub(own, operand);
  const FunctionCallee check = result.getModule()->getOrInsertFunction(ShuffleSourceCheck, word, word, word);
  result.replaceAllUsesWith(builder.CreateCall(check, {result.getOperand(0), source}));
}

} // namespace

void checkWholeSubGroups(Function &function) {
  for (Instruction &instruction : instructions(function))
    if (markOf(instruction) == Mark::WholeSubGroups) {
      IRBuilder<> builder(&instruction);
      builder.CreateCall(function.getParent()->getOrInsertFunction(WholeSubGroupsCheck, builder.getVoidTy()));
    }
}

void observeCollectives(Function &function, Observation &observation, const Registers &registers,
                        std::set<std::string> &locations) {
  for (Instruction &instruction : instructions(function)) {
    const std::optional<Mark> mark = markOf(instruction);
    if (!mark || mark == Mark::WholeSubGroups)
      continue;
    IRBuilder<> builder(&instruction);
    Value *common = instruction.getOperand(0);
    if (mark != Mark::WorkGroupCollective && mark != Mark::SubGroupCollective) {
      Value *operand = builder.CreatePtrToInt(instruction.getOperand(2), builder.getInt32Ty());
      checkSource(builder, instruction, *mark, operand, registers);
      common = mark == Mark::Select ? builder.getInt32(0) : operand;
    }
    callHost(builder, reinterpret_cast<void *>(&tellCollective),
             {hostAddress(builder, &observation), builder.getInt32(mark == Mark::WorkGroupCollective), common,
              hostAddress(builder, locationOf(instruction, locations))});
  }
}

} // namespace libspirv::simulator
