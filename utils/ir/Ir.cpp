#include "utils/ir/Ir.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Transforms/IPO/AlwaysInliner.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"
#include "llvm/Transforms/Utils/Mem2Reg.h"

using namespace llvm;

namespace libspirv::ir {
namespace {

void run(Module &module, TargetMachine *machine, function_ref<ModulePassManager(PassBuilder &)> build) {
  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager components;
  ModuleAnalysisManager modules;
  PassBuilder builder(machine);
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(components);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, components, modules);
  build(builder).run(module, modules);
}

} // namespace

Expected<std::unique_ptr<Module>> readLazily(StringRef path, LLVMContext &context) {
  SMDiagnostic diagnostic;
  if (std::unique_ptr<Module> module = getLazyIRFileModule(path, diagnostic, context))
    return module;
  return createFileError(path, createStringError(diagnostic.getMessage()));
}

Expected<std::unique_ptr<Module>> read(StringRef path, LLVMContext &context) {
  Expected<std::unique_ptr<Module>> module = readLazily(path, context);
  if (module)
    if (Error error = (*module)->materializeAll())
      return createFileError(path, std::move(error));
  return module;
}

Error write(const Module &module, StringRef path) {
  return writeToOutput(path, [&](raw_ostream &stream) {
    WriteBitcodeToFile(module, stream);
    return Error::success();
  });
}

void runPasses(Module &module, StringRef pipeline) {
  run(module, nullptr, [&](PassBuilder &builder) {
    ModulePassManager passes;
    cantFail(builder.parsePassPipeline(passes, pipeline));
    return passes;
  });
}

void optimize(Module &module, TargetMachine &machine) {
  run(module, &machine,
      [](PassBuilder &builder) { return builder.buildPerModuleDefaultPipeline(OptimizationLevel::O2); });
}

void inlineAndPromote(Module &module, bool promotes) {
  run(module, nullptr, [=](PassBuilder &) {
    ModulePassManager passes;
    // First, so that less is copied.
    if (promotes)
      passes.addPass(createModuleToFunctionPassAdaptor(PromotePass()));
    passes.addPass(AlwaysInlinerPass(false));
    passes.addPass(GlobalDCEPass());
    return passes;
  });
}

void removeUnusedGlobals(Module &module) {
  ModuleAnalysisManager unused;
  GlobalDCEPass().run(module, unused);
}

} // namespace libspirv::ir
