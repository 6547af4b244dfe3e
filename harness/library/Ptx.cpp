#include "harness/library/Ptx.h"

#include "harness/library/Compiler.h"
#include "runtime/device/Types.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace libspirv::device {
namespace {

void lowerGlobalOffset(Module &module) {
  Function *intrinsic = module.getFunction("llvm.nvvm.implicit.offset");
  if (!intrinsic)
    return;
  auto *type = ArrayType::get(llvm::Type::getInt32Ty(module.getContext()), 3);
  auto *variable =
      new GlobalVariable(module, type, false, GlobalValue::ExternalLinkage, Constant::getNullValue(type),
                         GlobalOffsetVariable, nullptr, GlobalValue::NotThreadLocal, unsigned(Space::Global));
  while (!intrinsic->use_empty()) {
    auto *call = cast<CallInst>(intrinsic->user_back());
    call->replaceAllUsesWith(ConstantExpr::getAddrSpaceCast(variable, call->getType()));
    call->eraseFromParent();
  }
  intrinsic->eraseFromParent();
}

} // namespace

void initializeNvptx() {
  LLVMInitializeNVPTXTargetInfo();
  LLVMInitializeNVPTXTarget();
  LLVMInitializeNVPTXTargetMC();
  LLVMInitializeNVPTXAsmPrinter();
}

std::string compileToPtx(Module &module, const Gpu &gpu) {
  lowerGlobalOffset(module);
  const std::unique_ptr<TargetMachine> machine = createTargetMachine(gpu);
  SmallString<0> ptx;
  raw_svector_ostream stream(ptx);
  legacy::PassManager passes;
  if (machine->addPassesToEmitFile(passes, stream, nullptr, CodeGenFileType::AssemblyFile))
    throw Error("LLVM cannot write PTX");
  passes.run(module);
  return std::string(ptx);
}

} // namespace libspirv::device
