// DPC++ passes a local accessor as an offset into the memory that a launch adds, and its back end knows nothing of that
// offset. This does the same step, so that the optimiser sees what the accessors' alignment is and that they are apart:
//
//   define void @entry(ptr addrspace(3) %a)        define void @entry(i32 %offset)
//     load float, ptr addrspace(3) %a         ->     assume(%offset % 16 == 0)
//                                                    load float, (@libspirv_local + %offset), !alias.scope, !noalias
//
// The adapter has tested the offsets. It gives each parameter memory of its own, and SYCL allows no access outside an
// accessor. Only plain loads and stores get scopes, so barriers, fences, atomics and calls still order everything;
// `noalias` on the parameter would let an access cross them.

#include "driver/link/LocalAccessors.h"

#include "driver/link/Analyses.h"
#include "utils/common/Assumptions.h"
#include "utils/common/Space.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace libspirv::link {
namespace {

constexpr unsigned LocalSpace = unsigned(common::Space::Local), Alignment = common::Assumptions::Alignment;

void separateAccessors(Function &entry) {
  MDBuilder builder(entry.getContext());
  MDNode *domain = builder.createAnonymousAliasScopeDomain("local accessors");
  SmallMapVector<const Value *, Metadata *, 4> scopes;
  for (const Argument &parameter : entry.args())
    if (isLocalAccessor(parameter))
      scopes[&parameter] = builder.createAnonymousAliasScope(domain);

  for (Instruction &access : make_filter_range(instructions(entry), isPlainAccess)) {
    SmallVector<const Value *> origins;
    getUnderlyingObjects(getLoadStorePointerOperand(&access), origins);
    if (origins.size() != 1 || !scopes.contains(origins[0]))
      continue;
    for (const auto &[parameter, scope] : scopes) {
      const unsigned kind = parameter == origins[0] ? LLVMContext::MD_alias_scope : LLVMContext::MD_noalias;
      access.setMetadata(kind, MDNode::concatenate(access.getMetadata(kind), MDNode::get(entry.getContext(), scope)));
    }
  }
}

Constant *addedMemory(Module &module) {
  ArrayType *bytes = ArrayType::get(Type::getInt8Ty(module.getContext()), 0);
  return module.getOrInsertGlobal("libspirv_local", bytes, [&] {
    auto *memory = new GlobalVariable(module, bytes, false, GlobalValue::ExternalLinkage, nullptr, "libspirv_local",
                                      nullptr, GlobalValue::NotThreadLocal, LocalSpace);
    memory->setAlignment(Align(Alignment));
    return memory;
  });
}

} // namespace

bool isLocalAccessor(const Argument &parameter) {
  return parameter.getType()->isPointerTy() && parameter.getType()->getPointerAddressSpace() == LocalSpace;
}

Function &withLocalAccessorsPlaced(Function &entry) {
  if (none_of(entry.args(), isLocalAccessor))
    return entry;
  separateAccessors(entry);
  IRBuilder<> builder(entry.getContext());
  const auto types = to_vector(map_range(entry.args(), [&](const Argument &parameter) -> Type * {
    return isLocalAccessor(parameter) ? builder.getInt32Ty() : parameter.getType();
  }));
  Function &placed = *Function::Create(FunctionType::get(entry.getReturnType(), types, false), entry.getLinkage(),
                                       entry.getAddressSpace(), "", entry.getParent());
  placed.copyAttributesFrom(&entry);
  placed.copyMetadata(&entry, 0);
  placed.splice(placed.begin(), &entry);
  builder.SetInsertPointPastAllocas(&placed);
  for (const auto &[old, parameter] : zip(entry.args(), placed.args())) {
    Value *value = &parameter;
    if (isLocalAccessor(old)) {
      placed.setAttributes(placed.getAttributes().removeParamAttributes(entry.getContext(), old.getArgNo()));
      builder.CreateAssumption(builder.CreateIsNull(builder.CreateAnd(value, Alignment - 1)));
      value = builder.CreatePtrAdd(addedMemory(*entry.getParent()), value);
    }
    old.replaceAllUsesWith(value);
  }
  entry.eraseFromParent();
  return placed;
}

} // namespace libspirv::link
