#include "utils/export/Export.h"

#include "utils/export/Structures.h"
#include "utils/ir/Ir.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace libspirv {
namespace {

std::vector<Function *> visibleFunctions(Module &module) {
  std::vector<Function *> functions;
  for (Function &function : module)
    if (!function.isDeclaration() && !function.hasLocalLinkage())
      functions.push_back(&function);
  return functions;
}

/// Hides every definition that the table does not export.
void internalize(Module &module, const Table &table) {
  for (GlobalVariable &variable : module.globals())
    if (!variable.isDeclaration() && !variable.hasLocalLinkage() && !variable.hasAppendingLinkage() &&
        !isExported(table, variable.getName()))
      variable.setLinkage(GlobalValue::InternalLinkage);
  for (Function *function : visibleFunctions(module))
    if (isExported(table, function->getName()))
      passStructuresAsMembers(*function);
    else
      function->setLinkage(GlobalValue::InternalLinkage);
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
    if (ir::targetOf(module).isNVPTX())
      function.removeFnAttr("target-features");
    // AMDGPU lists a hidden name as undefined even after DPC++ has lowered all calls of its intrinsic.
    if (function.isIntrinsic()) {
      function.setVisibility(GlobalValue::DefaultVisibility);
      function.setDSOLocal(false);
    }
    // OpenCL C says so itself, but C does not. Without it a kernel built at -O0 asks for a dynamic stack.
    if (!function.isDeclaration())
      function.setDoesNotRecurse();
  }
}

/// A place in our sources means nothing to the consumer's Clang, but without any it drops an `error` attribute's message.
MDNode *startOfMainFile(LLVMContext &context) {
  return MDNode::get(context, ConstantAsMetadata::get(ConstantInt::get(Type::getInt64Ty(context), 2)));
}

bool readsOnlyConstants(const CallBase &assembly) {
  constexpr unsigned ConstantSpace = 4;
  return assembly.onlyReadsMemory() && all_of(assembly.args(), [](const Use &operand) {
           return !operand->getType()->isPointerTy() || operand->getType()->getPointerAddressSpace() == ConstantSpace;
         });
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
    call->setMetadata("srcloc", call->hasFnAttr("dontcall-error") ? startOfMainFile(function.getContext()) : nullptr);
    if (call->getIntrinsicID())
      call->removeFnAttr(Attribute::Convergent);
    const auto *assembly = dyn_cast<InlineAsm>(call->getCalledOperand());
    if (assembly ? !assembly->hasSideEffects() : !call->getIntrinsicID() && call->doesNotAccessMemory()) {
      call->setNotConvergent();
      call->addFnAttr(Attribute::WillReturn);
      call->addFnAttr(Attribute::NoSync);
      if (assembly && readsOnlyConstants(*call))
        call->setDoesNotAccessMemory();
    }
  }
}

bool isPerElement(const Function &function) { return function.getSection() == "per-element"; }

/// A function that needs target features is left to the consumer's inliner, which checks them.
void forceInlining(Function &function) {
  if (!function.hasFnAttribute(Attribute::NoInline) && !function.hasFnAttribute("target-features") &&
      !isPerElement(function))
    function.addFnAttr(Attribute::AlwaysInline);
}

/// The elements of a vector share a budget, so that a long function stays a call and is not there sixteen times. DPC++'s
/// NVPTX back end crashes on a call that passes <4 x float>, so its headers' wrapper must stay short enough to inline.
void shareInliningBudget(Module &module) {
  // In the inliner's units, of which it allows a wrapper 2475. The rest is for taking the vectors apart.
  constexpr size_t Budget = 1800;
  for (Function &function : module) {
    SmallVector<CallBase *> calls;
    for (Instruction &instruction : instructions(function))
      if (auto *call = dyn_cast<CallBase>(&instruction))
        if (call->getCalledFunction() && isPerElement(*call->getCalledFunction()))
          calls.push_back(call);
    for (CallBase *call : calls)
      call->addFnAttr(calls.size() == 1 ? Attribute::get(module.getContext(), Attribute::AlwaysInline)
                                        : Attribute::get(module.getContext(), "function-inline-threshold",
                                                         utostr(Budget / calls.size())));
  }
  for (Function &function : module)
    function.setSection("");
}

/// See libspirv/support/offset.h. An operand bundle is the only way to say that a call of this intrinsic reads memory.
void keepOffsetCallsWithTheirLoads(Module &module) {
  for (Function &function : module)
    if (function.getName().ends_with(".implicit.offset"))
      for (User *user : to_vector(function.users())) {
        auto *call = cast<CallBase>(user);
        CallBase *reading = CallBase::Create(call, OperandBundleDef("deopt", ArrayRef<Value *>()), call->getIterator());
        reading->setMemoryEffects(MemoryEffects::readOnly());
        call->replaceAllUsesWith(reading);
        call->eraseFromParent();
      }
}

/// An AMD kernel that calls an unknown function asks HIP for every hidden argument, and without PCIe atomics HIP refuses
/// to launch one that asks for hostcall. DPC++'s development branch lowers this function only after that is decided.
void declareThatOffsetNeedsNoHiddenArguments(Module &module) {
  Function *offset = module.getFunction("_Z27__spirv_BuiltInGlobalOffseti");
  if (!offset || !offset->isDeclaration() || !ir::targetOf(module).isAMDGCN())
    return;
  for (const char *argument :
       {"hostcall-ptr", "heap-ptr", "queue-ptr", "default-queue", "completion-action", "multigrid-sync-arg",
        "implicitarg-ptr", "dispatch-ptr", "dispatch-id", "lds-kernel-id", "flat-scratch-init", "workgroup-id-x",
        "workgroup-id-y", "workgroup-id-z", "workitem-id-x", "workitem-id-y", "workitem-id-z"})
    offset->addFnAttr(std::string("amdgpu-no-") + argument);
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
Error publish(Function &definition, StringRef name) {
  ValueToValueMapTy values;
  Function *function = definition.hasName() ? CloneFunction(&definition, values) : &definition;
  function->setName(name);
  function->setLinkage(GlobalValue::LinkOnceODRLinkage);
  forceInlining(*function);
  return function->getName() == name ? Error::success()
                                     : createStringError("two definitions are exported as '" + demangle(name) + "'");
}

/// At the end of its scope, takes back all that `publish` has done.
class Snapshot {
public:
  Snapshot(Module &module, ArrayRef<Function *> exports) : functions(module.getFunctionList()), last(functions.back()) {
    for (Function *function : exports)
      states.push_back({function, function->getName().str(), function->getLinkage(), function->getAttributes()});
  }

  ~Snapshot() {
    functions.erase(std::next(last.getIterator()), functions.end());
    // One may now have the name that another had.
    for (const State &state : states)
      state.function->setName("");
    for (const auto &[function, name, linkage, attributes] : states) {
      function->setName(name);
      function->setLinkage(linkage);
      function->setAttributes(attributes);
    }
  }

private:
  struct State {
    Function *function;
    std::string name;
    GlobalValue::LinkageTypes linkage;
    AttributeList attributes;
  };

  Module::FunctionListType &functions;
  Function &last;
  std::vector<State> states;
};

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

Error prepareLibrary(Module &module, const Table &table) {
  internalize(module, table);
  if (visibleFunctions(module).empty())
    return createStringError("no definition matches an 'export' rule");

  dropBuildSettings(module);
  for (Function &function : module) {
    relaxPureCalls(function);
    if (function.hasLocalLinkage())
      forceInlining(function);
  }
  keepOffsetCallsWithTheirLoads(module);
  declareThatOffsetNeedsNoHiddenArguments(module);
  simplify(module);
  shareInliningBudget(module);
  if (Error error = checkUndefined(module, table))
    return error;

  std::string problems;
  raw_string_ostream stream(problems);
  return verifyModule(module, &stream) ? createStringError("the result is not valid IR: " + problems)
                                       : Error::success();
}

Error withExportsNamed(Module &module, const Table &table, Variant variant, function_ref<Error()> use) {
  const std::vector<Function *> exports = visibleFunctions(module);
  std::vector<std::pair<Function *, std::string>> published;
  for (const Function *function : exports) {
    Expected<std::vector<ExportedName>> names = exportedNames(table, function->getName(), variant);
    if (!names)
      return names.takeError();
    for (const auto &[name, definition] : *names)
      if (Function *defining = module.getFunction(definition))
        published.emplace_back(defining, name);
  }

  const Snapshot asPrepared(module, exports);
  for (Function *function : exports)
    function->setName("");
  for (const auto &[function, name] : published)
    if (Error error = publish(*function, name))
      return error;
  return use();
}

} // namespace libspirv
