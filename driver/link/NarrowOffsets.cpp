// AMD's loads and stores can add an offset of 32 bits to a pointer that all lanes share. That saves a shift and an addition of 64
// bits for each array that is indexed by the global id:
//
//   getelementptr float, %argument, (zext %id)         ->    getelementptr i8, %argument, (zext (%id * 4))
//
// That is legal because the adapter takes such an entry only for a small grid, in which the product cannot wrap.

#include "driver/link/NarrowOffsets.h"

#include "driver/link/LaunchQueries.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using libspirv::common::Assumptions;

namespace libspirv::link {
namespace {

constexpr uint64_t MostElementBytes = (uint64_t{1} << 32) / Assumptions::SmallGrid;

bool isGlobalId(Value *value) {
  const auto *sum = dyn_cast<BinaryOperator>(value);
  return sum && sum->getOpcode() == Instruction::Add && sum->getType()->isIntegerTy(32) &&
         any_of(seq(2), [&](unsigned side) {
           Value *first = nullptr, *second = nullptr;
           return asks(sum->getOperand(side), LaunchQuery::LocalId, 0) &&
                  match(sum->getOperand(1 - side),
                        m_Mul(m_ZExtOrSelf(m_Value(first)), m_ZExtOrSelf(m_Value(second)))) &&
                  askBoth(first, second, LaunchQuery::GroupId, LaunchQuery::GroupSize, 0);
         });
}

} // namespace

void narrowOffsets(Function &entry, Assumptions &assumptions) {
  if (!entry.getParent()->getTargetTriple().isAMDGCN())
    return;
  for (Instruction &instruction : make_early_inc_range(instructions(entry))) {
    auto *element = dyn_cast<GetElementPtrInst>(&instruction);
    Value *id = nullptr;
    if (!element || element->getNumIndices() != 1 ||
        !isa<Argument>(element->getPointerOperand()->stripPointerCasts()) ||
        !match(element->getOperand(1), m_ZExtOrSExt(m_Value(id))) || !isGlobalId(id))
      continue;
    const uint64_t bytes = entry.getDataLayout().getTypeAllocSize(element->getSourceElementType());
    if (bytes > MostElementBytes)
      continue;
    IRBuilder<> builder(element);
    Value *offset = builder.CreateZExt(builder.CreateMul(id, builder.getInt32(bytes)), builder.getInt64Ty());
    element->replaceAllUsesWith(
        builder.CreatePtrAdd(element->getPointerOperand(), offset, "", element->getNoWrapFlags()));
    element->eraseFromParent();
    assumptions.hasSmallGrid = true;
  }
}

} // namespace libspirv::link
