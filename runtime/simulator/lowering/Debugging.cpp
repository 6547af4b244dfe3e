#include "runtime/simulator/lowering/Debugging.h"

#include "runtime/simulator/lowering/Sites.h"

#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace libspirv::simulator {
namespace {

void stopIfAsked(CallInst &call, Registers &registers) {
  IRBuilder<> builder(call.getNextNode());
  builder.SetCurrentDebugLocation(call.getDebugLoc());
  Value *flag = hostAddress(builder, &registers.stops);
  Value *stops = builder.CreateIsNotNull(builder.CreateLoad(builder.getInt8Ty(), flag));
  builder.SetInsertPoint(SplitBlockAndInsertIfThen(stops, builder.GetInsertPoint(), false));
  builder.SetCurrentDebugLocation(call.getDebugLoc());
  builder.CreateIntrinsic(Intrinsic::debugtrap, ArrayRef<llvm::Type *>(), ArrayRef<Value *>());
  // This also keeps the debugger on the line, since a trap leaves it at the next instruction.
  builder.CreateStore(builder.getInt8(0), flag, true);
}

} // namespace

void prepareForDebugger(Function &function, Registers &registers) {
  for (Instruction *instruction : to_vector(make_pointer_range(instructions(function)))) {
    for (DbgVariableRecord &variable : filterDbgVars(instruction->getDbgRecordRange())) {
      unsigned space = 0;
      const DIExpression *plain = DIExpression::extractAddressClass(variable.getExpression(), space);
      variable.setExpression(
          DIExpression::get(function.getContext(), plain ? plain->getElements() : ArrayRef<uint64_t>()));
    }
    if (auto *call = dyn_cast<CallInst>(instruction); call && isa<ConstantExpr>(call->getCalledOperand()))
      stopIfAsked(*call, registers);
  }
}

} // namespace libspirv::simulator
