// Times each benchmark kernel on the GPU with our library, with Intel's and as native code, taking turns.

#include "runtime/cuda/CudaDevice.h"
#include "test/device/library/Root.h"

#include <array>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <set>

using namespace libspirv::device;

namespace {

/// CUB's kernels are built for this size of group.
constexpr Launch Grid{.groupSize = {256}, .groups = {2048}};
constexpr int Rounds = 15;

std::string readFile(const std::string &path) {
  std::ifstream file(path, std::ios::binary);
  if (!file)
    throw Error("cannot read ", path);
  return text(file.rdbuf());
}

void timeArea(Device &device, const std::filesystem::path &list) {
  const auto load = [&](const char *whose) {
    const std::string cubin = readFile((list.parent_path() / list.stem()).string() + whose);
    return device.load(bytesOf(std::vector(cubin.begin(), cubin.end())), Loading::Eager);
  };
  const std::array programs{load(".ours.cubin"), load(".intel.cubin"), load(".native.cubin")};
  const Bytes zeros(Grid.items() * 32);
  const Allocation data = device.allocate(zeros.size(), MemoryKind::Device);
  device.copy(data.get(), zeros.data(), {zeros.size()});

  std::printf("\n%-28s%10s%10s%10s%14s%14s\n", list.stem().c_str(), "ours", "Intel's", "native", "ours/native",
              "Intel's/ours");
  std::istringstream names(readFile(list));
  for (std::string name; names >> name;) {
    std::array fastest{INFINITY, INFINITY, INFINITY};
    for (int round = 0; round < Rounds; ++round)
      for (size_t which = 0; which < programs.size(); ++which) {
        Kernel *kernel = programs[which]->kernel(which == 2 ? name : text("_ZTS", name.size(), name));
        if (!kernel)
          throw Error(list.stem(), " has no kernel ", name);
        const std::chrono::duration<float, std::milli> time = kernel->run(Grid, {bytesOf(data.get())});
        fastest[which] = std::min(fastest[which], time.count());
      }
    std::printf("%-28s%10.3f%10.3f%10.3f%14.2f%14.2f\n", name.c_str(), fastest[0], fastest[1], fastest[2],
                fastest[0] / fastest[2], fastest[1] / fastest[0]);
  }
}

} // namespace

int main() try {
  const std::unique_ptr<Device> device = cuda::openDevice();
  std::printf("Milliseconds on %s, the fastest of %d launches\n", device->properties().name.c_str(), Rounds);
  const std::filesystem::directory_iterator files(rootOfExecutable() / "device/nvidia/timed");
  for (const std::filesystem::path &file : std::set<std::filesystem::path>(begin(files), end(files)))
    if (file.extension() == ".txt")
      timeArea(*device, file);
} catch (const std::exception &error) {
  std::fprintf(stderr, "gpu-timings: error: %s\n", error.what());
  return 1;
}
