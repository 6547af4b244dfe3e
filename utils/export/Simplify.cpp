#include "utils/export/Simplify.h"

#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

void libspirv::simplify(Module &module) {
  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager components;
  ModuleAnalysisManager modules;
  PassBuilder builder;
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(components);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, components, modules);

  // SimplifyCFG must not speculate: that would merge a generation test with the condition beside it, and at -O0 the
  // consumer could no longer drop the instructions that its GPU lacks.
  ModulePassManager passes;
  cantFail(builder.parsePassPipeline(passes, "function(lower-expect,sroa,instsimplify),always-inline,globaldce,"
                                             "function(sroa,early-cse,instcombine<no-verify-fixpoint>,"
                                             "simplifycfg<no-speculate-blocks;bonus-inst-threshold=0>),"
                                             "constmerge,globaldce"));
  passes.run(module, modules);
}
