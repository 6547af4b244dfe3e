#include "runtime/simulator/Jit.h"

#include "runtime/ir/Linking.h"

#include "llvm/ExecutionEngine/Orc/CompileUtils.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/ExecutionEngine/Orc/ObjectLinkingLayer.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;
using libspirv::device::throwIfError;
using libspirv::device::valueOrThrow;

namespace libspirv::simulator {
namespace {

struct Engine {
  Engine() {
    InitializeNativeTarget();
    InitializeNativeTargetAsmPrinter();
    orc::JITTargetMachineBuilder host = valueOrThrow(orc::JITTargetMachineBuilder::detectHost());
    host.setRelocationModel(Reloc::PIC_).setCodeModel(CodeModel::Small);
    host.getOptions().AllowFPOpFusion = FPOpFusion::Strict;
    quick = valueOrThrow(host.setCodeGenOptLevel(CodeGenOptLevel::None).createTargetMachine());
    optimizing = valueOrThrow(host.setCodeGenOptLevel(CodeGenOptLevel::Less).createTargetMachine());
    const auto createLinker = [](orc::ExecutionSession &execution, auto &...) {
      return std::make_unique<orc::ObjectLinkingLayer>(execution);
    };
    linker = valueOrThrow(orc::LLJITBuilder()
                              .setJITTargetMachineBuilder(host)
                              .setObjectLinkingLayerCreator(createLinker)
                              .setPlatformSetUp(orc::setUpInactivePlatform)
                              .create());
  }

  std::unique_ptr<TargetMachine> quick, optimizing;
  std::unique_ptr<orc::LLJIT> linker;
  size_t libraries = 0;
};

Engine &engine() {
  static Engine instance;
  return instance;
}

} // namespace

Jit::Jit() : library(valueOrThrow(engine().linker->createJITDylib(std::to_string(++engine().libraries)))) {}

Jit::~Jit() { consumeError(engine().linker->getExecutionSession().removeJITDylib(library)); }

const TargetMachine &Jit::host() { return *engine().quick; }

void Jit::add(Module &module, bool optimizes) {
  orc::SimpleCompiler compile(optimizes ? *engine().optimizing : *engine().quick);
  throwIfError(engine().linker->addObjectFile(library, valueOrThrow(compile(module))));
}

void *Jit::find(const std::string &symbol) {
  return valueOrThrow(engine().linker->lookup(library, symbol)).toPtr<void *>();
}

} // namespace libspirv::simulator
