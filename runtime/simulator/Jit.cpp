#include "runtime/simulator/Jit.h"

#include "runtime/ir/Linking.h"

#include "llvm/ExecutionEngine/JITEventListener.h"
#include "llvm/ExecutionEngine/Orc/CompileUtils.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/ExecutionEngine/Orc/ObjectLinkingLayer.h"
#include "llvm/ExecutionEngine/Orc/RTDyldObjectLinkingLayer.h"
#include "llvm/ExecutionEngine/SectionMemoryManager.h"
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
    const auto create = [host](const auto &createLayer) {
      return valueOrThrow(orc::LLJITBuilder()
                              .setJITTargetMachineBuilder(host)
                              .setObjectLinkingLayerCreator(createLayer)
                              .setPlatformSetUp(orc::setUpInactivePlatform)
                              .create());
    };
    linker = create([](orc::ExecutionSession &execution, auto &...) {
      return std::make_unique<orc::ObjectLinkingLayer>(execution);
    });
    // This layer tells a debugger of its objects in the same way in every version of LLVM.
    createDebuggedLinker = [=] {
      return create([](orc::ExecutionSession &execution, auto &...) {
        auto layer = std::make_unique<orc::RTDyldObjectLinkingLayer>(
            execution, [](const auto &...) { return std::make_unique<SectionMemoryManager>(); });
        layer->setProcessAllSections(true);
        layer->registerJITEventListener(*JITEventListener::createGDBRegistrationListener());
        return layer;
      });
    };
  }

  orc::LLJIT &linkerFor(bool isDebugged) {
    if (isDebugged && !debuggedLinker)
      debuggedLinker = createDebuggedLinker();
    return isDebugged ? *debuggedLinker : *linker;
  }

  std::unique_ptr<TargetMachine> quick, optimizing;
  std::unique_ptr<orc::LLJIT> linker, debuggedLinker;
  std::function<std::unique_ptr<orc::LLJIT>()> createDebuggedLinker;
  size_t libraries = 0;
};

Engine &engine() {
  static Engine instance;
  return instance;
}

} // namespace

Jit::Jit(bool isDebugged)
    : linker(engine().linkerFor(isDebugged)),
      library(valueOrThrow(linker.createJITDylib(std::to_string(++engine().libraries)))) {}

Jit::~Jit() { consumeError(linker.getExecutionSession().removeJITDylib(library)); }

const TargetMachine &Jit::host() { return *engine().quick; }

void Jit::add(Module &module, bool optimizes) {
  orc::SimpleCompiler compile(optimizes ? *engine().optimizing : *engine().quick);
  throwIfError(linker.addObjectFile(library, valueOrThrow(compile(module))));
}

void *Jit::find(const std::string &symbol) { return valueOrThrow(linker.lookup(library, symbol)).toPtr<void *>(); }

} // namespace libspirv::simulator
