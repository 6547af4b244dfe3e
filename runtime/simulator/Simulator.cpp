#include "runtime/simulator/Simulator.h"

#include "runtime/simulator/JitProgram.h"
#include "runtime/simulator/models/amdgcn/Descriptors.h"
#include "runtime/simulator/scheduler/Scheduler.h"

#include <unistd.h>

using namespace libspirv::device;

namespace libspirv::simulator {
namespace {

class Simulator final : public Device {
public:
  Simulator(const Gpu &gpu, const Options &options)
      : theProperties{.gpu = gpu,
                      .name = text(gpu.name(), ", simulated"),
                      .isSimulated = true,
                      .computeUnits = ComputeUnits,
                      .memoryBytes = size_t(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)),
                      .localBytes = gpu.localBytes()},
        machine{gpu, options, ImageTable(gpu.isNvidia() ? nullptr : amdgcn::describe, simulatorLock())},
        driver(gpu.isNvidia() ? ptx::createDriver() : amdgcn::createDriver()) {}

  [[nodiscard]] const Properties &properties() const override { return theProperties; }

  Allocation allocate(size_t bytes, MemoryKind) override { return machine.memory.allocate(bytes); }

  void copy(const Place &to, const Place &from, Extent extent) override {
    copyOnHost(inMemory(to, extent), inMemory(from, extent), extent);
  }

  std::shared_ptr<Image> createImage(const ImageFormat &format) override {
    return createHostImage(machine.images, format);
  }

  std::shared_ptr<Image> createImageOver(const ImageFormat &format, void *texels, size_t rowPitch) override {
    return createHostImageOver(machine.images, format, texels, rowPitch);
  }

  std::unique_ptr<Program> load(Bytes code, Loading loading) override {
    return createJitProgram(machine, *driver, std::move(code), loading);
  }

private:
  Properties theProperties;
  Machine machine;
  std::unique_ptr<Driver> driver;
};

} // namespace

std::unique_ptr<Device> createSimulator(const Gpu &gpu, const Options &options) {
  return std::make_unique<Simulator>(gpu, options);
}

} // namespace libspirv::simulator
