#include "utils/export/Export.h"

#include "utils/export/Names.h"
#include "utils/export/Structures.h"
#include "utils/ir/Ir.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace libspirv {
namespace {

struct Export {
  Function *function;
  std::vector<std::string> names;
};

/// Hides every definition that the table does not export, and returns the others.
Expected<std::vector<Export>> internalize(Module &module, const Table &table) {
  for (GlobalVariable &variable : module.globals())
    if (!variable.isDeclaration() && !variable.hasLocalLinkage())
      variable.setLinkage(GlobalValue::InternalLinkage);

  std::vector<Export> exports;
  for (Function &function : module) {
    if (function.isDeclaration() || function.hasLocalLinkage())
      continue;
    Expected<std::vector<std::string>> names = exportedNames(table, function.getName());
    if (!names)
      return names.takeError();
    if (names->empty())
      function.setLinkage(GlobalValue::InternalLinkage);
    else
      exports.push_back({&function, std::move(*names)});
  }
  return exports;
}

/// What Clang decided for a GPU and flags that are not the consumer's.
void dropBuildSettings(Module &module) {
  for (const char *name : {"llvm.module.flags", "llvm.ident", "opencl.ocl.version"})
    if (NamedMDNode *node = module.getNamedMetadata(name))
      module.eraseNamedMetadata(node);
  module.setSourceFileName("libspirv");
  for (Function &function : module) {
    for (const char *name : {"frame-pointer", "stack-protector-buffer-size", "uniform-work-group-size"})
      function.removeFnAttr(name);
    // On NVPTX this is only the PTX version. On AMDGPU it comes from a `target` attribute in the source.
    if (module.getTargetTriple().isNVPTX())
      function.removeFnAttr("target-features");
  }
}

/// OpenCL C takes every call and asm statement to involve other lanes, and asm to maybe never return, so LLVM would
/// neither delete nor move them. In our sources neither is true of plain asm, or of an import declared `const`; and an
/// intrinsic says for itself.
void relaxPureCalls(Function &function) {
  if (function.isDeclaration() && !function.getIntrinsicID() && function.doesNotAccessMemory())
    function.setNotConvergent();
  for (Instruction &instruction : instructions(function)) {
    auto *call = dyn_cast<CallBase>(&instruction);
    if (!call)
      continue;
    call->setMetadata("srcloc", nullptr);
    if (call->getIntrinsicID())
      call->removeFnAttr(Attribute::Convergent);
    const auto *assembly = dyn_cast<InlineAsm>(call->getCalledOperand());
    if (assembly ? !assembly->hasSideEffects() : !call->getIntrinsicID() && call->doesNotAccessMemory()) {
      call->setNotConvergent();
      call->addFnAttr(Attribute::WillReturn);
      call->addFnAttr(Attribute::NoSync);
    }
  }
}

/// A function that needs target features is left to the consumer's inliner, which checks them.
void forceInlining(Function &function) {
  if (!function.hasFnAttribute(Attribute::NoInline) && !function.hasFnAttribute("target-features"))
    function.addFnAttr(Attribute::AlwaysInline);
}

/// Inlines the hidden helpers and folds what that makes constant, so that consumers load less and have less to do.
/// Unrolling, vectorising and the generation tests are left to them.
void simplify(Module &module) {
  // SimplifyCFG must not speculate: that would merge a generation test with the condition beside it, and at -O0 the
  // consumer could no longer drop the instructions that its GPU lacks.
  ir::runPasses(module, "function(lower-expect,sroa,instsimplify),always-inline,globaldce,"
                        "function(sroa,early-cse,instcombine<no-verify-fixpoint>,"
                        "simplifycfg<no-speculate-blocks;bonus-inst-threshold=0>),constmerge,globaldce");
}

/// Further names are copies: an alias would reach the PTX at -O0, where older GPUs reject it.
Error publish(const Export &entry) {
  forceInlining(*entry.function);
  entry.function->setLinkage(GlobalValue::LinkOnceODRLinkage);
  for (const auto &[index, name] : enumerate(entry.names)) {
    ValueToValueMapTy values;
    Function *function = index == 0 ? entry.function : CloneFunction(entry.function, values);
    function->setName(name);
    if (function->getName() != name)
      return createStringError("two definitions are exported as '" + demangle(name) + "'");
  }
  return Error::success();
}

Error checkUndefined(const Module &module, const Table &table) {
  Error errors = Error::success();
  for (const GlobalValue &value : module.global_values()) {
    const auto *function = dyn_cast<Function>(&value);
    const bool isKnownIntrinsic = function && function->getIntrinsicID();
    if (value.isDeclaration() && !isKnownIntrinsic && !table.imports.match(value.getName()))
      errors = joinErrors(std::move(errors), createStringError("'" + demangle(value.getName()) +
                                                               "' is used, but neither defined nor imported"));
  }
  return errors;
}

} // namespace

Error exportLibrary(Module &module, const Table &table) {
  Expected<std::vector<Export>> exports = internalize(module, table);
  if (!exports)
    return exports.takeError();
  if (exports->empty())
    return createStringError("no definition matches an 'export' rule");

  for (Export &entry : *exports)
    entry.function = &passStructuresAsMembers(*entry.function);
  dropBuildSettings(module);
  for (Function &function : module) {
    relaxPureCalls(function);
    if (function.hasLocalLinkage())
      forceInlining(function);
  }
  simplify(module);
  if (Error error = checkUndefined(module, table))
    return error;

  for (const Export &entry : *exports)
    entry.function->setName("");
  for (const Export &entry : *exports)
    if (Error error = publish(entry))
      return error;

  std::string problems;
  raw_string_ostream stream(problems);
  return verifyModule(module, &stream) ? createStringError("the result is not valid IR: " + problems)
                                       : Error::success();
}

} // namespace libspirv
