#include "runtime/simulator/lowering/NarrowPointers.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstVisitor.h"

using namespace llvm;

namespace libspirv::simulator {
namespace {

class Widening : public InstVisitor<Widening> {
public:
  Widening(Function &function, uint64_t base)
      : layout(function.getDataLayout()), builder(function.getContext()), base(base) {}

  void rewrite(Instruction &instruction) {
    builder.SetInsertPoint(&instruction);
    visit(instruction);
  }

  void visitAllocaInst(AllocaInst &variable) { variable.setAllocatedType(stored(variable.getAllocatedType())); }

  void visitGetElementPtrInst(GetElementPtrInst &address) {
    address.setSourceElementType(stored(address.getSourceElementType()));
    address.setResultElementType(stored(address.getResultElementType()));
    if (isNarrow(address.getType()))
      for (Use &index : address.indices())
        index = builder.CreateSExtOrTrunc(index, index->getType()->getWithNewBitWidth(32));
  }

  void visitLoadInst(LoadInst &load) {
    Type *type = load.getType();
    if (stored(type) == type)
      return;
    Instruction *words = builder.Insert(load.clone());
    words->mutateType(stored(type));
    words->dropUnknownNonDebugMetadata();
    replace(load, convert(words, type));
  }

  void visitStoreInst(StoreInst &store) {
    store.setOperand(0, convert(store.getValueOperand(), stored(store.getValueOperand()->getType())));
  }

  void visitPtrToIntInst(PtrToIntInst &cast) {
    if (isNarrow(cast.getSrcTy()))
      replace(cast, builder.CreateZExtOrTrunc(convert(cast.getOperand(0), stored(cast.getSrcTy())), cast.getType()));
  }

  void visitIntToPtrInst(IntToPtrInst &cast) {
    if (isNarrow(cast.getType()))
      replace(cast, convert(builder.CreateZExtOrTrunc(cast.getOperand(0), stored(cast.getType())), cast.getType()));
  }

  void visitIntrinsicInst(IntrinsicInst &call) {
    if (call.getIntrinsicID() == Intrinsic::ptrmask && isNarrow(call.getType()))
      replace(call, convert(builder.CreateAnd(convert(call.getOperand(0), stored(call.getType())), call.getOperand(1)),
                            call.getType()));
  }

private:
  [[nodiscard]] bool isNarrow(Type *type) const {
    return type->isPtrOrPtrVectorTy() && layout.getPointerSizeInBits(type->getPointerAddressSpace()) == 32;
  }

  /// The type that the host lays out as the GPU lays out `type`.
  Type *stored(Type *type) {
    if (isNarrow(type))
      return type->getWithNewType(builder.getInt32Ty());
    if (type->isArrayTy())
      return ArrayType::get(stored(type->getArrayElementType()), type->getArrayNumElements());
    auto *structure = dyn_cast<StructType>(type);
    if (!structure)
      return type;
    const auto members = to_vector(map_range(structure->elements(), [&](Type *member) { return stored(member); }));
    return equal(members, structure->elements()) ? type
                                                 : StructType::get(type->getContext(), members, structure->isPacked());
  }

  /// From a type to its stored one, or back. The low half of a null pointer is zero, and of no other.
  Value *convert(Value *value, Type *to) {
    Type *from = value->getType();
    if (from == to)
      return value;
    if (to->isAggregateType()) {
      Value *whole = PoisonValue::get(to);
      for (unsigned index = 0; Type *member = ExtractValueInst::getIndexedType(to, index); ++index)
        whole = builder.CreateInsertValue(whole, convert(builder.CreateExtractValue(value, index), member), index);
      return whole;
    }
    if (isNarrow(from))
      return builder.CreatePtrToInt(value, to);
    Type *wide = from->getWithNewBitWidth(64);
    Value *address = builder.CreateOr(builder.CreateZExt(value, wide), ConstantInt::get(wide, base));
    return builder.CreateIntToPtr(
        builder.CreateSelect(builder.CreateIsNull(value), Constant::getNullValue(wide), address), to);
  }

  static void replace(Instruction &instruction, Value *value) {
    instruction.replaceAllUsesWith(value);
    instruction.eraseFromParent();
  }

  const DataLayout &layout;
  IRBuilder<> builder;
  uint64_t base;
};

} // namespace

void widenNarrowPointers(Function &function, uint64_t base) {
  Widening widening(function, base);
  for (Instruction &instruction : make_early_inc_range(instructions(function)))
    widening.rewrite(instruction);
}

} // namespace libspirv::simulator
