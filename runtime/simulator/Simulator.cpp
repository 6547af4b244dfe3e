#include "runtime/simulator/Simulator.h"

#include "runtime/simulator/JitProgram.h"
#include "runtime/simulator/Separation.h"
#include "runtime/simulator/Streams.h"
#include "runtime/simulator/commands/CommandChecks.h"
#include "runtime/simulator/models/amdgcn/Descriptors.h"
#include "runtime/simulator/observation/Observation.h"
#include "runtime/simulator/scheduler/Scheduler.h"

#include <unistd.h>

using namespace libspirv::device;

namespace libspirv::simulator {
namespace {

/// Throws unless the host has memory for all of that end of a copy.
Place mapped(Place place, Extent extent) {
  place.address = revealed(place.address);
  if (const auto address = reinterpret_cast<size_t>(place.address); !isMapped(address, spanOf(place, extent)))
    throw Error("bad address 0x", std::hex, address, " in a copy or fill of ", std::dec, spanOf(place, extent),
                " bytes");
  return place;
}

class Simulator final : public StreamingDevice {
public:
  Simulator(const Gpu &gpu, const Options &options)
      : theProperties{.gpu = gpu,
                      .name = text(gpu.name(), ", simulated"),
                      .isSimulated = true,
                      .computeUnits = ComputeUnits,
                      .memoryBytes = size_t(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)),
                      .localBytes = gpu.localBytes()},
        options(options),
        machine{gpu, options,
                ImageTable(gpu.isNvidia() ? ImageTable::Describe() : std::bind_front(amdgcn::describe, gpu),
                           simulatorLock())},
        driver(gpu.isNvidia() ? ptx::createDriver() : amdgcn::createDriver()) {
    machine.allocate = [this](size_t bytes) { return Simulator::allocate(bytes, MemoryKind::Device); };
    machine.hidesDeviceMemory = options.report && !options.isDebugged;
    if (options.report)
      separation.emplace(machine, options);
  }

  [[nodiscard]] const Properties &properties() const override { return theProperties; }

  [[nodiscard]] size_t freeBytes() const override { return sysconf(_SC_AVPHYS_PAGES) * sysconf(_SC_PAGESIZE); }

  Allocation allocate(size_t bytes, MemoryKind kind) override { return allocateToAlign(bytes, kind, MemoryAlignment); }

  Allocation allocateToAlign(size_t bytes, MemoryKind kind, size_t alignment) override {
    Regions *regions = options.observation ? options.observation->regions : nullptr;
    Allocation memory = regions ? regions->allocate(machine.memory, bytes, kind, alignment)
                                : machine.memory.allocate(bytes + alignment - MemoryAlignment);
    return kind == MemoryKind::Device && machine.hidesDeviceMemory ? hidden(std::move(memory)) : std::move(memory);
  }

  void copy(const Place &to, const Place &from, Extent extent) override {
    transfer(to, from, extent,
             [&] { copyOnHost(mapped(inMemory(to, extent), extent), mapped(inMemory(from, extent), extent), extent); });
  }

  CommandChecks *watcher() override { return options.commands; }

  std::shared_ptr<Image> createImage(const ImageFormat &format) override {
    return createHostImage(machine.images, format);
  }

  std::shared_ptr<Image> createImageOver(const ImageFormat &format, void *texels, size_t rowPitch) override {
    return createHostImageOver(machine.images, format, revealed(texels), rowPitch);
  }

  std::unique_ptr<Program> load(Bytes code, Loading loading) override {
    return createJitProgram({machine, *driver, options, separation ? &*separation : nullptr}, std::move(code), loading);
  }

  std::unique_ptr<Stream> createStream(const Stream::Options &) override {
    return createImmediateStream(*this, std::bind_front(&Simulator::fill, this));
  }
  std::unique_ptr<Graph> createGraph() override { return createListGraph(); }
  std::shared_ptr<Pool> createPool() override { return createCountingPool(); }
  Pool &defaultPool() override { return *pool; }

private:
  void fill(std::span<std::byte> to, std::span<const std::byte> pattern) {
    transfer(to.data(), std::nullopt, {to.size()}, [&] {
      std::byte *start = mapped(to.data(), {to.size()}).address;
      std::memcpy(start, pattern.data(), std::min(pattern.size(), to.size()));
      for (size_t done = pattern.size(); done < to.size(); done *= 2)
        std::memcpy(start + done, start, std::min(done, to.size() - done));
    });
  }

  void transfer(const Place &to, const std::optional<Place> &from, Extent extent,
                const std::function<void()> &perform) {
    if (extent.bytes * extent.rows * extent.slices == 0)
      return;
    if (!watcher())
      return perform();
    const auto watched = [&](const std::optional<Place> &place) {
      const auto address = place ? revealed(reinterpret_cast<uint64_t>(place->address)) : 0;
      const bool isVariable =
          !options.observation->regions->find(address) && !machine.memory.blockAround(address).empty();
      return address == 0 || isVariable ? std::nullopt : place;
    };
    watcher()->copy({watched(to), true, from && from->image}, {watched(from), false, to.image != nullptr}, extent,
                    perform);
  }

  Properties theProperties;
  const Options &options;
  Machine machine;
  std::unique_ptr<Driver> driver;
  const Allocation ofDriver = machine.memory.include(driver->memory());
  std::optional<Separation> separation;
  std::unique_ptr<Pool> pool = createCountingPool();
};

} // namespace

std::unique_ptr<StreamingDevice> createSimulator(const Gpu &gpu, const Options &options) {
  return std::make_unique<Simulator>(gpu, options);
}

} // namespace libspirv::simulator
