#include "test/device/library/Library.h"

#include "test/device/library/Compiler.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"

namespace libspirv::device {

Library::Library(const std::filesystem::path &root, Gpu target, const std::filesystem::path &replacement)
    : gpu(std::move(target)), folder(root / "device" / gpu.vendorName()),
      file(replacement.empty()
               ? root / "lib/clc" /
                     ((gpu.isSpirv() ? "libspirv-" : "remangled-l64-signed_char.libspirv-") + gpu.triple() + ".bc")
               : replacement) {
  llvm::LLVMContext context;
  const std::unique_ptr<llvm::Module> module = openBitcode(file, context);
  if (ir::targetOf(*module).str() != gpu.triple())
    throw Error(file, " is for ", ir::targetOf(*module).str(), ", not for ", gpu.processor);
  allExports = exportsOf(*module);
}

std::unique_ptr<Executable> Library::load(Target &device, const LinkedModule &linked,
                                          std::unique_ptr<llvm::Module> library, const CompilerOptions &options) const {
  linkWhatIsNeeded(*linked.module, std::move(library));
  std::vector<std::filesystem::path> vendors;
  if (gpu.isNvidia())
    vendors = {deviceFile("libdevice")};
  else if (!gpu.isSpirv())
    vendors = {deviceFile("ocml"), deviceFile("ockl")};
  linkAndOptimize(*linked.module, vendors, gpu, options);
  return device.load(linked);
}

std::unique_ptr<Executable> Library::load(Target &device, const std::vector<Caller> &callers,
                                          const CompilerOptions &options) const {
  const LinkedModule linked = LinkedModule::read(deviceFile("caller_support"));
  // Once for both uses: to open it takes longer than most tests.
  std::unique_ptr<llvm::Module> library = openBitcode(file, *linked.context);
  addCallers(*linked.module, *library, callers);
  return load(device, linked, std::move(library), options);
}

std::unique_ptr<Executable> Library::load(Target &device, const std::filesystem::path &kernels,
                                          const std::string &kernel, Spelling spelling,
                                          const std::string &omitted) const {
  LinkedModule linked = LinkedModule::read(kernels);
  keepOnlyKernel(*linked.module, kernel);
  if (spelling == Spelling::Respelt)
    respellCalls(*linked.module, allExports);
  if (llvm::Function *function = linked.module->getFunction(omitted))
    while (!function->use_empty()) {
      auto *call = llvm::cast<llvm::CallInst>(function->user_back());
      if (!call->use_empty())
        call->replaceAllUsesWith(llvm::Constant::getNullValue(call->getType()));
      call->eraseFromParent();
    }
  return load(device, linked, openBitcode(file, *linked.context), {});
}

void Library::writeCallers(const std::vector<Caller> &callers, const std::string &path) const {
  const LinkedModule linked = LinkedModule::read(deviceFile("caller_support"));
  addCallers(*linked.module, *openBitcode(file, *linked.context), callers);
  // DPC++ lowers the global offset only in a module so marked.
  linked.module->addModuleFlag(llvm::Module::Error, "sycl-device", 1);
  throwIfError(ir::write(*linked.module, path));
}

} // namespace libspirv::device
