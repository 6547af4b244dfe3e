#include "runtime/simulator/JitProgram.h"

#include "runtime/ir/EmbeddedIr.h"
#include "runtime/ir/Linking.h"
#include "runtime/ir/StructureFlags.h"
#include "runtime/ir/Zstd.h"
#include "runtime/simulator/Jit.h"
#include "runtime/simulator/lowering/Extraction.h"
#include "runtime/simulator/lowering/Lowering.h"
#include "runtime/simulator/observers/Observation.h"
#include "runtime/simulator/scheduler/Guest.h"
#include "runtime/simulator/scheduler/Scheduler.h"

using namespace libspirv::device;

namespace libspirv::simulator {
namespace {

class JitKernel final : public Kernel {
public:
  JitKernel(Machine &machine, Driver &driver, std::string name, const LoweredModule &module, Entry entry)
      : machine(machine), driver(driver), name(std::move(name)), module(module), entry(entry) {}

  [[nodiscard]] Resources resources() const override { return {module.localBytes, module.privateBytes}; }

  [[nodiscard]] std::span<const size_t> parameterBytes() const override {
    return module.kernels.at(name).parameterBytes;
  }

  [[nodiscard]] size_t residentGroups(size_t groupSize, size_t localBytes) const override {
    return simulator::residentGroups(machine.gpu, groupSize, withVariables(localBytes));
  }

  std::chrono::nanoseconds run(const Launch &launch, const std::vector<Bytes> &arguments) override {
    check(launch, arguments);
    const std::scoped_lock lock(simulatorLock());
    Dispatch dispatch{machine, name, launch, withVariables(launch.localBytes)};
    Observation *observation = machine.options.observation;
    std::vector<Bytes> spread;
    if (observation)
      observation->start({name, launch, machine.gpu.lanes}, machine.aperture);
    // Also after a fault.
    const std::unique_ptr<Observation, void (*)(Observation *)> finisher(observation,
                                                                         [](Observation *it) { it->finish(); });
    if (observation && observation->regions)
      dispatch.localGaps = observation->regions->prepare(
          launch, module.localBytes, roundUp(module.localBytes, AddedLocalAlignment), spread = arguments);
    std::vector<const void *> pointers;
    pointers.reserve(arguments.size());
    for (const Bytes &argument : spread.empty() ? arguments : spread)
      pointers.push_back(argument.data());

    const auto start = std::chrono::steady_clock::now();
    driver.prepare(launch, machine.aperture.registers());
    runDispatch(dispatch, entry, pointers.data());
    return std::chrono::steady_clock::now() - start;
  }

private:
  [[nodiscard]] size_t withVariables(size_t localBytes) const {
    return localBytes == 0 ? module.localBytes : roundUp(module.localBytes, AddedLocalAlignment) + localBytes;
  }

  void check(const Launch &launch, const std::vector<Bytes> &arguments) const {
    const size_t size = launch.groupSize.count(), groups = launch.groups.count();
    if (!std::ranges::equal(parameterBytes(), arguments, {}, {}, &Bytes::size))
      throw Error(describeKernel(name), " was given arguments of the wrong number or size");
    if (size == 0 || size > MaxGroupSize || groups == 0)
      throw Error(describeKernel(name), " needs at least one work-group, of 1 to ", MaxGroupSize, " items");
    if (withVariables(launch.localBytes) > machine.gpu.localBytes())
      throw Error(describeKernel(name), " needs ", withVariables(launch.localBytes), " bytes of local memory, and ",
                  machine.gpu.processor, " has ", machine.gpu.localBytes());
    if (const size_t limit = residentGroups(size, launch.localBytes); launch.cooperative && groups > limit)
      throw Error(describeKernel(name), " has ", groups, " work-groups in a cooperative launch, and the device holds ",
                  limit);
  }

  Machine &machine;
  Driver &driver;
  std::string name;
  const LoweredModule &module;
  Entry entry;
};

class JitProgram final : public Program {
public:
  JitProgram(Machine &machine, Driver &driver, Bytes code, Loading loading)
      : machine(machine), driver(driver), bitcode(std::move(code)), loading(loading) {
    ir::dropFlagsOfStructures(bitcode);
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> module = openEmbeddedIr(bitcode, context);
    const std::optional<Gpu> gpu = gpuOf(*module);
    builtFor = gpu.value_or(machine.gpu);
    requireCodeFor(machine.gpu, {builtFor});
    contents = contentsOf(*module);
    if (!contents.variables.empty())
      compile({});
  }

  Kernel *kernel(const std::string &name) override {
    const std::scoped_lock lock(simulatorLock());
    if (!contents.kernels.contains(name))
      return nullptr;
    if (!kernels.contains(name)) {
      const LoweredModule &module = compile(loading == Loading::Eager ? contents.kernels : std::set{name});
      for (const auto &[symbol, lowered] : module.kernels)
        kernels.try_emplace(symbol, machine, driver, symbol, module, reinterpret_cast<Entry>(jit.find(lowered.entry)));
    }
    return &kernels.at(name);
  }

  std::span<std::byte> variable(const std::string &name) override {
    const std::scoped_lock lock(simulatorLock());
    const auto variable = contents.variables.find(name);
    if (variable == contents.variables.end())
      return {};
    return {static_cast<std::byte *>(jit.find(name)), variable->second};
  }

private:
  const LoweredModule &compile(const std::set<std::string> &names) {
    const DefaultFloatingPoint floatingPoint;
    llvm::LLVMContext context;
    context.setDiscardValueNames(true);
    const std::unique_ptr<llvm::Module> module =
        extract(openEmbeddedIr(bitcode, context), names, machine.options.libraries, builtFor);
    const LoweredModule &lowered = modules.emplace_back(lowerForHost(*module, machine, Jit::host()));
    // Choosing instructions well pays only for a program's smaller kernels, and would move faults to other lines.
    jit.add(*module, loading == Loading::Lazy && lowered.locations.empty() && module->getInstructionCount() < 1500);
    return lowered;
  }

  Machine &machine;
  Driver &driver;
  Bytes bitcode;
  const Loading loading;
  Gpu builtFor{};
  Contents contents;
  Jit jit;
  std::deque<LoweredModule> modules;
  std::map<std::string, JitKernel> kernels;
};

} // namespace

std::mutex &simulatorLock() {
  static std::mutex lock;
  return lock;
}

std::unique_ptr<Program> createJitProgram(Machine &machine, Driver &driver, Bytes bitcode, Loading loading) {
  const std::scoped_lock lock(simulatorLock());
  // DPC++ forgets to unpack an image that it loads for a copy to a device global.
  return std::make_unique<JitProgram>(machine, driver, unpacked(std::move(bitcode)), loading);
}

} // namespace libspirv::simulator
