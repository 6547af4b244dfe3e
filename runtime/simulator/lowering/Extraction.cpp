#include "runtime/simulator/lowering/Extraction.h"

#include "runtime/device/Types.h"
#include "runtime/ir/Linking.h"

using namespace llvm;

namespace libspirv::simulator {
namespace {

bool isShared(const GlobalVariable &variable) {
  const bool isLocal = variable.getAddressSpace() == unsigned(device::Space::Local);
  return variable.hasInitializer() && variable.hasName() && !isLocal && !variable.hasAppendingLinkage() &&
         (!variable.isConstant() || variable.hasAttribute("sycl-unique-id"));
}

void makeExternal(GlobalObject &object) {
  object.setLinkage(GlobalValue::ExternalLinkage);
  object.setVisibility(GlobalValue::DefaultVisibility);
  object.setDSOLocal(false);
}

} // namespace

Contents contentsOf(const Module &program) {
  Contents contents;
  for (const Function &function : program)
    if (device::isKernel(function) && !function.isDeclaration())
      contents.kernels.insert(function.getName().str());
  for (const GlobalVariable &variable : program.globals())
    if (isShared(variable))
      contents.variables[variable.getName().str()] = program.getDataLayout().getTypeAllocSize(variable.getValueType());
  return contents;
}

std::unique_ptr<Module> extract(std::unique_ptr<Module> program, const std::set<std::string> &kernels,
                                const std::vector<std::filesystem::path> &libraries, const device::Gpu &gpu) {
  auto module = std::make_unique<Module>("", program->getContext());
  module->setTargetTriple(program->getTargetTriple());
  module->setDataLayout(program->getDataLayout());
  for (GlobalObject &object : program->global_objects())
    object.setComdat(nullptr);

  std::set<std::string, std::less<>> roots(kernels.begin(), kernels.end());
  for (const std::string &name : kernels) {
    makeExternal(*program->getFunction(name));
    module->getOrInsertFunction(name, program->getFunction(name)->getFunctionType());
  }
  for (GlobalVariable &variable : program->globals())
    if (variable.hasAppendingLinkage()) {
      // The linker would bring all that llvm.used names.
      variable.setLinkage(GlobalValue::InternalLinkage);
    } else if (isShared(variable)) {
      makeExternal(variable);
      if (kernels.empty()) {
        roots.insert(variable.getName().str());
        module->insertGlobalVariable(new GlobalVariable(variable.getValueType(), false, GlobalValue::ExternalLinkage,
                                                        nullptr, variable.getName(), GlobalValue::NotThreadLocal,
                                                        variable.getAddressSpace()));
      } else {
        variable.setInitializer(nullptr);
      }
    }

  device::linkWhatIsNeeded(*module, std::move(program));
  device::linkLibraries(*module, libraries);
  device::answerQuestions(*module, gpu, {.idsFitInInt = false});
  for (GlobalObject &object : module->global_objects())
    if (!object.isDeclaration() && !roots.contains(std::string_view(object.getName()))) {
      object.setComdat(nullptr);
      object.setLinkage(GlobalValue::InternalLinkage);
    }
  return module;
}

} // namespace libspirv::simulator
