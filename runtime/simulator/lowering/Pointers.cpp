#include "runtime/simulator/lowering/Pointers.h"

#include "runtime/simulator/scheduler/GlobalMemory.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace libspirv::simulator {
namespace {

bool mayBeGlobal(const llvm::Type *type) {
  return type->isPointerTy() && is_contained({device::Space::Generic, device::Space::Global, device::Space::Constant},
                                             device::Space(type->getPointerAddressSpace()));
}

void addPointers(llvm::Type *type, size_t offset, const DataLayout &layout, std::vector<size_t> &offsets) {
  if (mayBeGlobal(type))
    offsets.push_back(offset);
  else if (auto *structure = dyn_cast<StructType>(type))
    for (const auto [index, member] : enumerate(structure->elements()))
      addPointers(member, offset + layout.getStructLayout(structure)->getElementOffset(index), layout, offsets);
  else if (auto *array = dyn_cast<ArrayType>(type))
    for (size_t index = 0; index < array->getNumElements(); ++index)
      addPointers(array->getElementType(), offset + index * layout.getTypeAllocSize(array->getElementType()), layout,
                  offsets);
}

/// Unless the structure is used in other ways, these are the offsets that are loaded from it.
std::optional<SmallVector<int64_t>> loadedOffsets(const Argument &structure) {
  SmallVector<int64_t> offsets;
  SmallVector<const User *> users(structure.users());
  while (!users.empty())
    if (const User *user = users.pop_back_val(); isa<GetElementPtrInst, AddrSpaceCastInst>(user))
      append_range(users, user->users());
    else if (const auto *load = dyn_cast<LoadInst>(user);
             !load || GetPointerBaseWithConstantOffset(load->getPointerOperand(), offsets.emplace_back(),
                                                       load->getDataLayout()) != &structure)
      return std::nullopt;
  return offsets;
}

/// Whether nothing but accesses sees the pointer, or what is computed from it.
bool isOnlyAddress(const Value &pointer) {
  SetVector<const Value *> derived;
  derived.insert(&pointer);
  for (size_t next = 0; next < derived.size(); ++next)
    for (const Use &use : derived[next]->uses())
      if (isa<GetElementPtrInst, AddrSpaceCastInst, PHINode, SelectInst>(use.getUser()))
        derived.insert(use.getUser());
      else if (!isAddress(use))
        return false;
  return true;
}

Value *reveal(Value *pointer, BasicBlock::iterator before) {
  IRBuilder<> builder(&*before);
  return builder.CreateIntToPtr(builder.CreateAnd(builder.CreatePtrToInt(pointer, builder.getInt64Ty()), ~HiddenBits),
                                pointer->getType());
}

} // namespace

bool isAddress(const Use &use) {
  const User *user = use.getUser();
  if (const auto *call = dyn_cast<CallBase>(user))
    return call->isArgOperand(&use) && (isa<MemIntrinsic>(call) || call->isByValArgument(call->getArgOperandNo(&use)));
  return isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(user) && use.getOperandNo() == isa<StoreInst>(user);
}

bool isPrivate(const Value *pointer) {
  const Value *object = getUnderlyingObject(pointer);
  const auto *parameter = dyn_cast<Argument>(object);
  return isa<AllocaInst, ConstantExpr>(object) || (parameter && parameter->hasPointeeInMemoryValueAttr());
}

std::vector<ArgumentPlace> pointersOf(const Function &kernel) {
  std::vector<ArgumentPlace> places;
  for (const Argument &parameter : kernel.args()) {
    llvm::Type *structure = parameter.getPointeeInMemoryValueType();
    std::vector<size_t> offsets;
    addPointers(structure ? structure : parameter.getType(), 0, kernel.getDataLayout(), offsets);
    const auto loaded = structure ? loadedOffsets(parameter) : std::nullopt;
    for (const size_t offset : offsets)
      if (!parameter.use_empty() && (!loaded || is_contained(*loaded, int64_t(offset))))
        places.emplace_back(parameter.getArgNo(), offset);
  }
  return places;
}

void revealAddresses(Function &function) {
  // Where it can, this reveals the pointer that an address comes from, so that a loop pays nothing.
  SmallDenseMap<const Value *, bool, 16> isRevealed;
  const auto revealsOrigin = [&](const Value *origin) {
    if (const auto known = isRevealed.find(origin); known != isRevealed.end())
      return known->second;
    if (isa<GlobalValue>(origin) || !mayBeGlobal(origin->getType()) || isPrivate(origin))
      return true;
    if (!isa<Argument, LoadInst>(origin) || !isOnlyAddress(*origin))
      return isRevealed[origin] = false;
    auto *pointer = const_cast<Value *>(origin);
    const auto uses = to_vector(make_pointer_range(pointer->uses()));
    Value *revealed = reveal(pointer, isa<Argument>(pointer) ? function.getEntryBlock().getFirstInsertionPt()
                                                             : std::next(cast<Instruction>(pointer)->getIterator()));
    for (Use *use : uses)
      use->set(revealed);
    return isRevealed[revealed] = isRevealed[origin] = true;
  };
  for (Instruction &instruction : instructions(function))
    for (Use &use : instruction.operands())
      if (SmallVector<const Value *> origins; mayBeGlobal(use->getType()) && isAddress(use)) {
        getUnderlyingObjects(use, origins);
        if (!all_of(origins, revealsOrigin))
          use = reveal(use, instruction.getIterator());
      }
}

size_t listVariables(Module &module, const std::string &name) {
  llvm::Type *word = llvm::Type::getInt64Ty(module.getContext());
  SmallVector<Constant *> words;
  for (GlobalVariable &variable : module.globals())
    if (variable.hasInitializer() && !variable.hasAppendingLinkage() && variable.getSection() != "llvm.metadata" &&
        module.getDataLayout().getTypeAllocSize(variable.getValueType()) != 0)
      words.append({ConstantExpr::getPtrToInt(&variable, word),
                    ConstantInt::get(word, module.getDataLayout().getTypeAllocSize(variable.getValueType()))});
  if (!words.empty()) {
    Constant *list = ConstantArray::get(ArrayType::get(word, words.size()), words);
    module.insertGlobalVariable(new GlobalVariable(list->getType(), true, GlobalValue::ExternalLinkage, list, name));
  }
  return words.size() / 2;
}

} // namespace libspirv::simulator
