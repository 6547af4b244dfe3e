#include "runtime/ir/Linking.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Linker/Linker.h"

using namespace llvm;

namespace libspirv::device {
namespace {

void answerReflection(Module &module, const Gpu &gpu, const CompilerOptions &options) {
  const StringMap<unsigned> answers = {{"__CUDA_ARCH", gpu.version * 10},
                                       {"__CUDA_FTZ", options.isRelaxed},
                                       {"__CUDA_PREC_SQRT", !options.isRelaxed},
                                       {"__CUDA_ID_QUERIES_FIT_IN_INT", options.idsFitInInt}};
  for (const char *name : {"__nvvm_reflect", "__nvvm_reflect_ocl", "llvm.nvvm.reflect", "__oclc_amdgpu_reflect"}) {
    Function *reflect = module.getFunction(name);
    while (reflect && !reflect->use_empty()) {
      auto *call = cast<CallInst>(reflect->user_back());
      StringRef question;
      if (!getConstantStringInfo(call->getArgOperand(0), question))
        throw Error("the argument of ", name, " is not a constant string");
      call->replaceAllUsesWith(ConstantInt::get(call->getType(), answers.lookup(question)));
      call->eraseFromParent();
    }
  }
}

/// What the oclc_*.bc files of the ROCm device libraries define.
void defineOclcControls(Module &module, const Gpu &gpu, const CompilerOptions &options) {
  const std::pair<const char *, unsigned> controls[] = {{"__oclc_ISA_version", gpu.version},
                                                        {"__oclc_ABI_version", 600},
                                                        {"__oclc_wavefrontsize64", gpu.lanes == 64},
                                                        {"__oclc_wavefrontsize_log2", Log2_32(gpu.lanes)},
                                                        {"__oclc_daz_opt", 0},
                                                        {"__oclc_correctly_rounded_sqrt32", !options.isRelaxed},
                                                        {"__oclc_finite_only_opt", 0},
                                                        {"__oclc_unsafe_math_opt", 0}};
  for (const auto &[name, value] : controls)
    if (GlobalVariable *control = module.getGlobalVariable(name)) {
      control->setInitializer(ConstantInt::get(control->getValueType(), value));
      control->setConstant(true);
    }
}

} // namespace

void throwIfError(llvm::Error error) {
  if (error)
    throw Error(toString(std::move(error)));
}

std::unique_ptr<Module> openBitcode(const std::filesystem::path &file, LLVMContext &context) {
  return valueOrThrow(ir::readLazily(file.string(), context));
}

bool isKernel(const Function &function) {
  return function.getCallingConv() == CallingConv::PTX_Kernel ||
         function.getCallingConv() == CallingConv::SPIR_KERNEL ||
         function.getCallingConv() == CallingConv::AMDGPU_KERNEL;
}

void linkWhatIsNeeded(Module &module, std::unique_ptr<Module> library) {
  const std::string name = library->getModuleIdentifier();
  library->setTargetTriple(module.getTargetTriple());
  library->setDataLayout(module.getDataLayout());
  if (Linker::linkModules(module, std::move(library), Linker::LinkOnlyNeeded))
    throw Error("cannot link ", name);
}

void linkLibraries(Module &module, const std::vector<std::filesystem::path> &files) {
  const auto isOpenCall = [](const Function &function) {
    return function.isDeclaration() && !function.isIntrinsic() && !function.use_empty();
  };
  for (const std::filesystem::path &file : files)
    if (any_of(module, isOpenCall))
      linkWhatIsNeeded(module, openBitcode(file, module.getContext()));
}

void answerQuestions(Module &module, const Gpu &gpu, const CompilerOptions &options) {
  answerReflection(module, gpu, options);
  defineOclcControls(module, gpu, options);
  // What the public headers define.
  for (const auto &[name, isTrue] : {std::pair("__libspirv_assumes_whole_sub_groups", options.assumesWholeSubGroups),
                                     std::pair("__libspirv_has_fast_math", options.hasFastMath)})
    if (Function *answer = module.getFunction(name); answer && isTrue)
      cast<ReturnInst>(answer->front().getTerminator())->setOperand(0, ConstantInt::getTrue(module.getContext()));
}

} // namespace libspirv::device
