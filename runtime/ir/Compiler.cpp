#include "runtime/ir/Compiler.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Linker/Linker.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/IPO/Internalize.h"

using namespace llvm;

namespace libspirv::device {
namespace {

std::string featuresOf(const Gpu &gpu) {
  if (gpu.isNvidia())
    return gpu.version > 90 ? "+ptx88" : "+ptx80";
  return gpu.isSpirv() ? "" : text("+wavefrontsize", gpu.lanes);
}

void answerReflection(Module &module, const Gpu &gpu, const CompilerOptions &options) {
  const StringMap<unsigned> answers = {{"__CUDA_ARCH", gpu.version * 10},
                                       {"__CUDA_FTZ", options.flushToZero},
                                       {"__CUDA_PREC_SQRT", 1},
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
                                                        {"__oclc_daz_opt", options.flushToZero},
                                                        {"__oclc_correctly_rounded_sqrt32", 1},
                                                        {"__oclc_finite_only_opt", 0},
                                                        {"__oclc_unsafe_math_opt", 0}};
  for (const auto &[name, value] : controls)
    if (GlobalVariable *control = module.getGlobalVariable(name)) {
      control->setInitializer(ConstantInt::get(control->getValueType(), value));
      control->setConstant(true);
    }
}

void retarget(Function &function, const Gpu &gpu, const CompilerOptions &options) {
  // Sixteen inlined copies of a long math function would only slow the tests down.
  function.removeFnAttr(Attribute::AlwaysInline);
  function.setComdat(nullptr);
  function.addFnAttr("target-cpu", gpu.processor);
  function.addFnAttr("target-features", featuresOf(gpu));
  function.addFnAttr("uniform-work-group-size", "true");
  function.removeFnAttr("denormal-fp-math");
  function.addFnAttr("denormal-fp-math-f32", options.flushToZero ? "preserve-sign,preserve-sign" : "ieee,ieee");
}

} // namespace

void throwIfError(llvm::Error error) {
  if (error)
    throw Error(toString(std::move(error)));
}

std::unique_ptr<Module> openBitcode(const std::filesystem::path &file, LLVMContext &context) {
  return valueOrThrow(ir::readLazily(file.string(), context));
}

LinkedModule LinkedModule::read(const std::filesystem::path &file) {
  LinkedModule linked{std::make_unique<LLVMContext>(), nullptr};
  linked.module = valueOrThrow(ir::read(file.string(), *linked.context));
  linked.context->setDiscardValueNames(true);
  return linked;
}

bool isKernel(const Function &function) {
  return function.getCallingConv() == CallingConv::PTX_Kernel ||
         function.getCallingConv() == CallingConv::SPIR_KERNEL ||
         function.getCallingConv() == CallingConv::AMDGPU_KERNEL;
}

void keepOnlyKernel(Module &module, const std::string &kernel) {
  Function *function = module.getFunction(kernel);
  if (!function || function->isDeclaration())
    throw Error(module.getModuleIdentifier(), " has no kernel '", kernel, "'");
  // Up to LLVM 19 it is an annotation that says so.
  if (ir::targetOf(module).isNVPTX())
    function->setCallingConv(CallingConv::PTX_Kernel);
  if (NamedMDNode *annotations = module.getNamedMetadata("nvvm.annotations"))
    annotations->eraseFromParent();
  for (GlobalObject &object : module.global_objects())
    object.setComdat(nullptr);
  // On NVPTX, Clang 21 marks the function that holds an OpenCL kernel's body as a kernel too.
  for (Function &other : module)
    if (&other != function && isKernel(other))
      other.setCallingConv(CallingConv::C);
  internalizeModule(module, [&](const GlobalValue &value) { return &value == function; });
  ir::removeUnusedGlobals(module);
}

std::unique_ptr<TargetMachine> createTargetMachine(const Gpu &gpu) {
  std::string error;
  const Target *target = TargetRegistry::lookupTarget(ir::tripleOf(gpu.triple()), error);
  if (!target)
    throw Unsupported("this program has no LLVM back end for ", gpu.processor);
  // A fused multiply-add where the source has none would change results.
  TargetOptions options;
  options.AllowFPOpFusion = FPOpFusion::Strict;
  return std::unique_ptr<TargetMachine>(
      target->createTargetMachine(ir::tripleOf(gpu.triple()), gpu.processor, featuresOf(gpu), options, std::nullopt));
}

void linkAndOptimize(Module &module, const std::vector<std::filesystem::path> &libraries, const Gpu &gpu,
                     const CompilerOptions &options) {
  for (const std::filesystem::path &file : libraries) {
    std::unique_ptr<Module> library = openBitcode(file, module.getContext());
    library->setTargetTriple(module.getTargetTriple());
    library->setDataLayout(module.getDataLayout());
    if (Linker::linkModules(module, std::move(library), Linker::LinkOnlyNeeded))
      throw Error("cannot link ", file);
  }
  // The host's side of a hostcall is the device's to provide.
  if (Function *hostcall = module.getFunction("__ockl_hostcall_preview"))
    hostcall->deleteBody();

  answerReflection(module, gpu, options);
  defineOclcControls(module, gpu, options);
  for (Function &function : module)
    if (!function.isDeclaration())
      retarget(function, gpu, options);
  internalizeModule(module,
                    [](const GlobalValue &value) { return isa<Function>(value) && isKernel(cast<Function>(value)); });
  // An OpenCL driver optimises for itself, and LLVM's optimiser makes code that SPIR-V cannot always express.
  if (!gpu.isSpirv())
    ir::optimize(module, *createTargetMachine(gpu));
}

} // namespace libspirv::device
