#include "harness/library/Library.h"

#include "harness/library/Compiler.h"
#include "utils/ir/Part.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/FunctionComparator.h"

#include <map>

namespace libspirv::device {

Library::Library(const std::filesystem::path &root, Gpu target, const std::filesystem::path &replacement)
    : gpu(std::move(target)), folder(root / "device" / gpu.vendorName()) {
  const std::string ours = (gpu.isSpirv() ? "libspirv-" : "remangled-l64-signed_char.libspirv-") + gpu.triple() + ".bc";
  const std::filesystem::path file = replacement.empty() ? root / "lib/clc" / ours : replacement;
  library = openBitcode(file, context);
  if (ir::targetOf(*library).str() != gpu.triple())
    throw Error(file, " is for ", ir::targetOf(*library).str(), ", not for ", gpu.processor);
  allExports = exportsOf(*library);
}

std::vector<Caller> Library::sharingKernels(std::vector<Caller> callers) const {
  llvm::GlobalNumberState globals;
  const auto precedes = [&](const llvm::Function *a, const llvm::Function *b) {
    return llvm::FunctionComparator(a, b, &globals).compare() < 0;
  };
  std::map<const llvm::Function *, const Export *, decltype(precedes)> firstWithBody(precedes);
  for (Caller &caller : callers) {
    llvm::Function *function = library->getFunction(caller.callee->symbol);
    throwIfError(function->materialize());
    caller.callee = firstWithBody.emplace(function, caller.callee).first->second;
  }
  return callers;
}

std::unique_ptr<llvm::Module> Library::read(const std::filesystem::path &file) const {
  // Names slow the optimiser down, but a file of text cannot be read without them.
  library->getContext().setDiscardValueNames(false);
  std::unique_ptr<llvm::Module> module = valueOrThrow(ir::read(file.string(), library->getContext()));
  library->getContext().setDiscardValueNames(true);
  return module;
}

std::unique_ptr<llvm::Module> Library::moduleOf(const std::vector<Caller> &callers) const {
  std::unique_ptr<llvm::Module> module = read(deviceFile("caller_support"));
  addCallers(*module, *library, callers);
  return module;
}

std::unique_ptr<Executable> Library::linkAndLoad(Target &device, llvm::Module &module,
                                                 const CompilerOptions &options) const {
  std::vector<llvm::Function *> named;
  for (const llvm::Function &function : module)
    if (llvm::Function *own = library->getFunction(function.getName()); own && !own->isDeclaration())
      named.push_back(own);
  linkWhatIsNeeded(module, valueOrThrow(ir::copyPart(*library, named, [](const auto &) { return true; })));

  std::vector<std::filesystem::path> vendors;
  if (gpu.isNvidia())
    vendors = {deviceFile("libdevice")};
  else if (!gpu.isSpirv())
    vendors = {deviceFile("ocml"), deviceFile("ockl")};
  linkAndOptimize(module, vendors, gpu, options);
  return device.load(module);
}

std::unique_ptr<Executable> Library::load(Target &device, const std::vector<Caller> &callers,
                                          const CompilerOptions &options) const {
  return linkAndLoad(device, *moduleOf(callers), options);
}

std::unique_ptr<Executable> Library::load(Target &device, const std::filesystem::path &kernels,
                                          const std::string &kernel, Spelling spelling,
                                          const std::string &omitted) const {
  const std::unique_ptr<llvm::Module> module = read(kernels);
  keepOnlyKernel(*module, kernel);
  if (spelling == Spelling::Respelt)
    respellCalls(*module, allExports);
  if (llvm::Function *function = module->getFunction(omitted))
    while (!function->use_empty()) {
      auto *call = llvm::cast<llvm::CallInst>(function->user_back());
      if (!call->use_empty())
        call->replaceAllUsesWith(llvm::Constant::getNullValue(call->getType()));
      call->eraseFromParent();
    }
  return linkAndLoad(device, *module, {});
}

void Library::writeCallers(const std::vector<Caller> &callers, const std::string &path) const {
  const std::unique_ptr<llvm::Module> module = moduleOf(callers);
  // DPC++ lowers the global offset only in a module so marked.
  module->addModuleFlag(llvm::Module::Error, "sycl-device", 1);
  throwIfError(ir::write(*module, path));
}

} // namespace libspirv::device
