// How fast the simulator runs, on one core: the fastest of several launches, the first of which also compiles.

#include "harness/library/Library.h"
#include "harness/library/SimulatedTarget.h"

#include <chrono>
#include <cstdio>
#include <sys/resource.h>

using namespace libspirv::device;

namespace {

/// `arguments` holds one value for each parameter, which every item passes.
double launchesPerSecond(const std::string &gpu, const std::string &symbol, const Launch &launch,
                         const std::vector<uint32_t> &arguments) {
  Target device = simulatedTarget(gpu);
  const Library library(rootOfExecutable(), device.gpu());
  const Caller caller{&*std::ranges::find(library.exports(), symbol, &Export::symbol)};
  const std::unique_ptr<Executable> program = library.load(device, {caller});

  std::vector<std::unique_ptr<Buffer>> buffers;
  const auto filled = [&](uint32_t value) {
    return bytesOf(
        buffers.emplace_back(device.createBuffer(bytesOf(std::vector(launch.workItems(), value))))->address());
  };
  std::vector<Bytes> parameters = {filled(0), filled(0x01010101), filled(0), bytesOf(0)};
  for (const uint32_t argument : arguments)
    parameters.push_back(filled(argument));

  double fastest = 0;
  for (int turn = 0; turn < 6; ++turn) {
    const auto start = std::chrono::steady_clock::now();
    program->run(caller.kernelName(), launch, parameters);
    fastest = std::max(fastest, 1 / std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  return fastest;
}

} // namespace

int main() try {
  constexpr Launch Math{{256}, {4096}}, Reductions{{256}, {1024}};
  constexpr uint32_t WorkgroupScope = 2, Reduce = 0;
  std::printf("%-12s%24s%24s%28s\n", "simulator", "million expf a second", "million sinf a second",
              "sums of 256 a second");
  for (const char *gpu : {"sm_90", "gfx90a", "gfx1100"}) {
    const auto millions = [&](const char *symbol) {
      return launchesPerSecond(gpu, symbol, Math, {uint32_t(F32.fromDouble(2.5))}) * double(Math.workItems()) / 1e6;
    };
    const double sums = launchesPerSecond(gpu, "_Z17__spirv_GroupIAddiii", Reductions, {WorkgroupScope, Reduce, 7}) *
                        Reductions.groups.x;
    std::printf("%-12s%24.1f%24.1f%28.0f\n", gpu, millions("_Z15__spirv_ocl_expf"), millions("_Z15__spirv_ocl_sinf"),
                sums);
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  std::printf("peak memory: %ld MB\n", usage.ru_maxrss / 1024);
} catch (const std::exception &error) {
  std::fprintf(stderr, "simulator-speed: error: %s\n", error.what());
  return 1;
}
