#include "harness/library/Compiler.h"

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

void retarget(Function &function, const Gpu &gpu, const CompilerOptions &options) {
  // Sixteen inlined copies of a long math function would only slow the tests down. A single one is optimised only once.
  if (!function.hasOneUse())
    function.removeFnAttr(Attribute::AlwaysInline);
  function.setComdat(nullptr);
  function.addFnAttr("target-cpu", gpu.processor);
  function.addFnAttr("target-features", featuresOf(gpu));
  function.addFnAttr("uniform-work-group-size", "true");
  function.removeFnAttr("denormal-fp-math-f32");
  function.addFnAttr("denormal-fp-math", options.isRelaxed ? "preserve-sign,preserve-sign" : "ieee,ieee");
  for (const char *license : {"unsafe-fp-math", "approx-func-fp-math", "no-signed-zeros-fp-math"})
    function.addFnAttr(license, options.isRelaxed ? "true" : "false");
}

} // namespace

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
  linkLibraries(module, libraries);
  answerQuestions(module, gpu, options);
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
