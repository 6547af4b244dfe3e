#include "runtime/simulator/JitProgram.h"

#include "runtime/ir/EmbeddedIr.h"
#include "runtime/ir/Linking.h"
#include "runtime/ir/Zstd.h"
#include "runtime/simulator/Jit.h"
#include "runtime/simulator/lowering/Extraction.h"
#include "runtime/simulator/lowering/Lowering.h"
#include "runtime/simulator/observation/Observation.h"
#include "runtime/simulator/scheduler/Guest.h"
#include "runtime/simulator/scheduler/Scheduler.h"
#include "utils/common/Assumptions.h"
#include "utils/ir/StructureFlags.h"

using namespace libspirv::device;

namespace libspirv::simulator {
namespace {

class JitKernel final : public Kernel, Simulation {
public:
  struct Code {
    const LoweredModule *module;
    Entry entry;
    const LoweredKernel *kernel;
  };
  using Compile = std::function<Code(Observation *)>;

  /// `compile` runs when the code is first needed, since of a kernel's two entries most programs launch only one.
  JitKernel(const Simulation &simulation, const std::string &symbol, Compile compile)
      : Simulation(simulation), name(common::kernelOfEntry(symbol)), compile(std::move(compile)) {}

  [[nodiscard]] Resources resources() const override {
    return {code().module->localBytes, code().module->privateBytes};
  }
  [[nodiscard]] size_t maxGroupSize() const override { return MaxGroupSize; }
  [[nodiscard]] std::span<const size_t> parameterBytes() const override { return code().kernel->parameterBytes; }

  [[nodiscard]] size_t residentGroups(size_t groupSize, size_t localBytes) const override {
    return simulator::residentGroups(machine.gpu, groupSize, withVariables(localBytes));
  }

  std::chrono::nanoseconds run(const Launch &launch, const std::vector<Bytes> &arguments) override {
    check(launch, arguments);
    const auto [chosen, observation] = codeFor(arguments);
    const LoweredModule &module = *chosen.module;
    const std::scoped_lock lock(simulatorLock());
    Dispatch dispatch{machine, name, launch, withVariables(launch.localBytes)};
    std::vector<Bytes> spread;
    if (observation) {
      observation->start({name, launch, machine.gpu.lanes, &machine.memory}, machine.aperture);
      dispatch.onAccess = [observation](uint64_t address, size_t bytes, const std::byte *stored) {
        Access access{address, bytes, {.reads = !stored, .writes = stored != nullptr}, stored};
        observation->tell(access);
      };
    }
    // Also after a fault.
    const std::unique_ptr<Observation, void (*)(Observation *)> finisher(observation,
                                                                         [](Observation *it) { it->finish(); });
    if (observation && observation->regions) {
      const size_t added = roundUp(module.localEnd, AddedLocalAlignment);
      dispatch.localGaps = added + launch.localBytes - dispatch.localBytes +
                           observation->regions->prepare(launch, module.localVariables, added, spread = arguments);
    }
    std::vector<Allocation> included;
    std::vector<const void *> pointers;
    pointers.reserve(arguments.size());
    for (const Bytes &argument : spread.empty() ? arguments : spread) {
      pointers.push_back(argument.data());
      if (observation)
        included.push_back(machine.memory.include(argument));
    }

    const auto start = std::chrono::steady_clock::now();
    driver.prepare(launch, machine.aperture.registers());
    runDispatch(dispatch, chosen.entry, pointers.data());
    return std::chrono::steady_clock::now() - start;
  }

private:
  const Code &code() const {
    const std::scoped_lock guard(compiling);
    return compiled ? *compiled : compiled.emplace(compile(options.observation));
  }

  /// A plain run watches only the first launch whose arguments point to the host's ordinary memory.
  std::pair<Code, Observation *> codeFor(const std::vector<Bytes> &arguments) {
    if (!options.observation && separation && !wasWatched && separation->suspects(code().kernel->pointers, arguments) &&
        !wasWatched.exchange(true))
      return {compile(&separation->observation), &separation->observation};
    return {code(), options.observation};
  }

  [[nodiscard]] size_t withVariables(size_t localBytes) const {
    const LoweredModule &module = *code().module;
    return localBytes == 0 ? module.localBytes : roundUp(module.localBytes, AddedLocalAlignment) + localBytes;
  }

  void check(const Launch &launch, const std::vector<Bytes> &arguments) const {
    const size_t size = launch.groupSize.count(), groups = launch.groups.count();
    if (!std::ranges::equal(parameterBytes(), arguments, {}, {}, &Bytes::size))
      throw Error(describeKernel(name), " was given arguments of the wrong number or size");
    if (size == 0 || size > MaxGroupSize || groups == 0)
      throw Error(describeKernel(name), " needs at least one work-group, of 1 to ", MaxGroupSize, " work-items");
    if (withVariables(launch.localBytes) > machine.gpu.localBytes())
      throw Error(describeKernel(name), " needs ", withVariables(launch.localBytes), " bytes of local memory, and ",
                  machine.gpu.processor, " has ", machine.gpu.localBytes());
    if (const size_t limit = residentGroups(size, launch.localBytes); launch.cooperative && groups > limit)
      throw Error(describeKernel(name), " has ", groups, " work-groups in a cooperative launch, and the device holds ",
                  limit);
  }

  std::string name;
  Compile compile;
  mutable std::mutex compiling;
  mutable std::optional<Code> compiled;
  std::atomic<bool> wasWatched = false;
};

class JitProgram final : public Program, Simulation {
public:
  JitProgram(const Simulation &simulation, Bytes code, Loading loading)
      : Simulation(simulation), bitcode(std::move(code)), loading(loading), jit(options.isDebugged) {
    ir::dropFlagsOfStructures(bitcode);
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> module = openEmbeddedIr(bitcode, context);
    const std::optional<Gpu> gpu = gpuOf(*module);
    builtFor = gpu.value_or(machine.gpu);
    requireCodeFor(machine.gpu, {builtFor});
    contents = contentsOf(*module);
    if (!contents.variables.empty())
      compile({}, options.observation);
  }

  Kernel *kernel(const std::string &name) override {
    const std::scoped_lock lock(simulatorLock());
    if (!contents.kernels.contains(name))
      return nullptr;
    return &kernels
                .try_emplace(name, static_cast<const Simulation &>(*this), name,
                             [=, this](Observation *observation) { return codeOf(name, observation); })
                .first->second;
  }

  std::span<std::byte> variable(const std::string &name) override {
    const std::scoped_lock lock(simulatorLock());
    const auto variable = contents.variables.find(name);
    if (variable == contents.variables.end())
      return {};
    return {static_cast<std::byte *>(jit.find(name)), variable->second};
  }

private:
  JitKernel::Code codeOf(const std::string &name, Observation *observation) {
    const std::scoped_lock lock(simulatorLock());
    const bool compilesAll = loading == Loading::Eager && observation == options.observation;
    if (compilesAll && !ofAllKernels)
      ofAllKernels = &compile(contents.kernels, observation);
    const LoweredModule &module = compilesAll ? *ofAllKernels : compile({name}, observation);
    const LoweredKernel &kernel = module.kernels.at(name);
    return {&module, reinterpret_cast<Entry>(jit.find(kernel.entry)), &kernel};
  }

  const LoweredModule &compile(const std::set<std::string> &names, Observation *observation) {
    const DefaultFloatingPoint floatingPoint;
    llvm::LLVMContext context;
    context.setDiscardValueNames(true);
    const std::unique_ptr<llvm::Module> module =
        extract(openEmbeddedIr(bitcode, context), names, options.libraries, builtFor);
    const std::string prefix = text("module", modules.size(), '.'), list = prefix + "variables";
    const LoweredModule &lowered =
        modules.emplace_back(lowerForHost(*module, machine, observation, options.definedness, Jit::host(), prefix));
    const size_t variables = listVariables(*module, list);
    // Choosing instructions well pays only for a program's smaller kernels, and would move faults to other lines.
    jit.add(*module, loading == Loading::Lazy && lowered.locations.empty() && module->getInstructionCount() < 1500);
    using Variable = std::pair<const std::byte *, size_t>;
    if (variables != 0)
      for (const auto &[start, bytes] : std::span(static_cast<const Variable *>(jit.find(list)), variables))
        included.push_back(machine.memory.include({start, bytes}));
    return lowered;
  }

  Bytes bitcode;
  const Loading loading;
  Gpu builtFor{};
  Contents contents;
  Jit jit;
  std::vector<Allocation> included;
  std::deque<LoweredModule> modules;
  const LoweredModule *ofAllKernels = nullptr;
  std::map<std::string, JitKernel> kernels;
};

} // namespace

std::mutex &simulatorLock() {
  static std::mutex lock;
  return lock;
}

std::unique_ptr<Program> createJitProgram(const Simulation &simulation, Bytes bitcode, Loading loading) {
  const std::scoped_lock lock(simulatorLock());
  // DPC++ forgets to unpack an image that it loads for a copy to a device global.
  return std::make_unique<JitProgram>(simulation, unpacked(std::move(bitcode)), loading);
}

} // namespace libspirv::simulator
