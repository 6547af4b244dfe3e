// The back ends join neighbouring loads or stores into one of up to 16 bytes, if the first is known to be aligned. That holds for
// a second entry's local accessors, and for those of its pointers that it assumes to be aligned:
//
//   load float, (%x + 4 * %i), align 4         ->    load float, (%x + 4 * %i), align 16
//   load float, (%x + 4 * %i + 1), align 4           load float, (%x + 4 * %i + 1), align 4
//
// The adapter tests those pointers at each launch, and ScalarEvolution proves the rest. No access changes its size here. A
// pointer is assumed to be aligned only if that lets two accesses be joined, and not on AMD, which joins them in any case.

#include "driver/link/WideAccesses.h"

#include "driver/link/Analyses.h"
#include "driver/link/LocalAccessors.h"
#include "utils/common/Space.h"

#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using libspirv::common::Assumptions;

namespace libspirv::link {
namespace {

struct Access {
  Instruction *instruction;
  const SCEV *offset;
  /// What it has if its base is aligned.
  Align alignment;
};

bool hasNeighbour(const Access &first, ArrayRef<Access> all, ScalarEvolution &evolution) {
  const uint64_t bytes = first.instruction->getDataLayout().getTypeStoreSize(getLoadStoreType(first.instruction));
  return first.alignment > std::max(getLoadStoreAlignment(first.instruction).value(), bytes) &&
         any_of(all, [&](const Access &next) {
           return next.instruction->getParent() == first.instruction->getParent() &&
                  next.instruction->getOpcode() == first.instruction->getOpcode() &&
                  next.offset->getType() == first.offset->getType() &&
                  evolution.computeConstantDifference(next.offset, first.offset) == bytes;
         });
}

} // namespace

void alignAccesses(Function &entry, Assumptions &assumptions) {
  Analyses facts(entry);
  ScalarEvolution &evolution = facts.evolution;
  MapVector<Value *, SmallVector<Access>> accesses;
  for (Instruction &access : make_filter_range(instructions(entry), isPlainAccess)) {
    const SCEV *address = evolution.getSCEV(addressOf(access)), *offset = evolution.removePointerBase(address);
    if (const auto *base = dyn_cast<SCEVUnknown>(evolution.getPointerBase(address)))
      accesses[base->getValue()->stripPointerCasts()].push_back(
          {&access, offset,
           Align(1U << std::min(evolution.getMinTrailingZeros(offset), Log2_32(Assumptions::Alignment)))});
  }

  for (const auto &[base, all] : accesses) {
    const auto *parameter = dyn_cast<Argument>(base);
    if (parameter && parameter->getType()->getPointerAddressSpace() == unsigned(common::Space::Global) &&
        parameter->getArgNo() < Assumptions::MostArguments && entry.getParent()->getTargetTriple().isNVPTX() &&
        any_of(all, [&](const Access &access) { return hasNeighbour(access, all, evolution); }))
      assumptions.alignedArguments |= 1U << parameter->getArgNo();
    else if (!parameter || !isLocalAccessor(*parameter))
      continue;
    for (const auto &[access, offset, alignment] : all)
      setLoadStoreAlignment(access, std::max(alignment, getLoadStoreAlignment(access)));
  }
}

} // namespace libspirv::link
