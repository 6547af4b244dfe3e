#include "runtime/simulator/lowering/PrivateAddresses.h"

#include "runtime/simulator/lowering/Pointers.h"
#include "runtime/simulator/lowering/Sites.h"
#include "runtime/simulator/scheduler/Aperture.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace libspirv::simulator {
namespace {

uint64_t inRunningStack(const Aperture *aperture, uint64_t address) {
  return aperture->inStackOf(reinterpret_cast<uint64_t>(__builtin_frame_address(0)), address);
}

bool mayBePrivate(const llvm::Type *type) {
  return type->isPointerTy() &&
         is_contained({device::Space::Generic, device::Space::Private}, device::Space(type->getPointerAddressSpace()));
}

} // namespace

bool sharesPrivateAddresses(const Module &module) {
  return any_of(module, [](const Function &function) {
    return any_of(instructions(function),
                  [](const Instruction &instruction) { return instruction.hasMetadata("work_item_scope"); });
  });
}

void redirectPrivateAddresses(Function &function, const Aperture &aperture) {
  for (Instruction &instruction : instructions(function))
    for (Use &use : instruction.operands())
      if (mayBePrivate(use->getType()) && isAddress(use) && !isPrivate(use)) {
        IRBuilder<> builder(&instruction);
        use = builder.CreateCall(FunctionType::get(use->getType(), {builder.getPtrTy(), use->getType()}, false),
                                 hostAddress(builder, reinterpret_cast<void *>(&inRunningStack)),
                                 {hostAddress(builder, &aperture), use});
      }
}

} // namespace libspirv::simulator
