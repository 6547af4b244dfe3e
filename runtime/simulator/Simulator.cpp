#include "runtime/simulator/Simulator.h"

#include "runtime/ir/Compiler.h"
#include "runtime/simulator/lowering/Lowering.h"
#include "runtime/simulator/models/amdgcn/Descriptors.h"
#include "runtime/simulator/scheduler/Scheduler.h"

#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/Support/TargetSelect.h"

using namespace libspirv::device;

namespace libspirv::simulator {
namespace {

class HostBuffer final : public Buffer {
public:
  explicit HostBuffer(const Bytes &contents) : size(contents.size()), blocks(size / sizeof(Block) + 1) {
    std::ranges::copy(contents, data());
  }

  [[nodiscard]] uint64_t address() const override { return reinterpret_cast<uint64_t>(blocks.data()); }
  Bytes read() override { return {data(), data() + size}; }

private:
  std::byte *data() { return reinterpret_cast<std::byte *>(blocks.data()); }
  size_t size;
  std::vector<Block> blocks;
};

class JitProgram final : public Program {
public:
  JitProgram(Machine &machine, LinkedModule linked) : machine(machine) {
    llvm::orc::JITTargetMachineBuilder host = valueOrThrow(llvm::orc::JITTargetMachineBuilder::detectHost());
    // The code is optimised already, and most kernels run for less time than choosing instructions well would take.
    host.setCodeGenOptLevel(llvm::CodeGenOptLevel::None);
    host.getOptions().AllowFPOpFusion = llvm::FPOpFusion::Strict;
    jit = valueOrThrow(llvm::orc::LLJITBuilder().setJITTargetMachineBuilder(host).create());
    lowered = lowerForHost(*linked.module, machine.gpu, jit->getTargetTriple(), jit->getDataLayout());
    throwIfError(jit->addIRModule({std::move(linked.module), std::move(linked.context)}));
  }

  std::string run(const std::string &name, const Launch &launch, const std::vector<Bytes> &arguments) override {
    const auto kernel = lowered.kernels.find(name);
    if (kernel == lowered.kernels.end())
      throw Error("the program has no kernel '", name, "'");
    if (!std::ranges::equal(kernel->second.parameterBytes, arguments, {}, {}, &Bytes::size))
      throw Error("kernel '", name, "' was given arguments of the wrong number or size");
    std::vector<const void *> pointers;
    pointers.reserve(arguments.size());
    for (const Bytes &argument : arguments)
      pointers.push_back(argument.data());

    const auto entry = valueOrThrow(jit->lookup(kernel->second.entry)).toPtr<void(const void *const *)>();
    Dispatch dispatch{.machine = machine, .kernel = name, .launch = launch, .localBytes = lowered.localBytes};
    runDispatch(dispatch, [&] { entry(pointers.data()); });
    return dispatch.output;
  }

private:
  Machine &machine;
  LoweredModule lowered;
  std::unique_ptr<llvm::orc::LLJIT> jit;
};

class Simulator final : public Device {
public:
  Simulator(const Gpu &gpu, const Options &options)
      : machine{gpu, options, ImageTable(gpu.isNvidia() ? nullptr : amdgcn::describe)} {}

  [[nodiscard]] const Gpu &gpu() const override { return machine.gpu; }
  [[nodiscard]] bool isSimulated() const override { return true; }
  [[nodiscard]] std::string description() const override { return text(gpu().processor, ", simulated"); }

  std::unique_ptr<Buffer> createBuffer(const Bytes &contents) override {
    return std::make_unique<HostBuffer>(contents);
  }

  std::unique_ptr<Image> createImage(const ImageFormat &format, const std::vector<Bytes> &levels) override {
    return createHostImage(machine.images, format, levels);
  }

  std::unique_ptr<Program> load(LinkedModule module) override {
    return std::make_unique<JitProgram>(machine, std::move(module));
  }

private:
  Machine machine;
};

} // namespace

std::unique_ptr<Device> createSimulator(const Gpu &gpu, const Options &options) {
  llvm::InitializeAllTargetInfos();
  llvm::InitializeAllTargets();
  llvm::InitializeAllTargetMCs();
  llvm::InitializeNativeTargetAsmPrinter();
  return std::make_unique<Simulator>(gpu, options);
}

} // namespace libspirv::simulator
