// Usage: gpu-timings [WORK-GROUPS]
// Times each benchmark kernel on the GPU with our library, with Intel's and as its native baseline, taking turns.

#include "benchmarks/applications/Trial.h"
#include "harness/library/Root.h"
#include "runtime/vendor/Devices.h"

#include <cmath>
#include <cstdio>
#include <fstream>
#include <functional>
#include <set>

using namespace libspirv::applications;
using namespace libspirv::device;

namespace {

constexpr int Rounds = 15;

/// The builds of one set of kernels. The first three are ours, Intel's and the baseline.
class Contest {
public:
  Contest(Device &device, const std::filesystem::path &stem, std::vector<std::string> names)
      : builds(std::move(names)) {
    std::printf("\n%-24s", stem.filename().c_str());
    for (const std::string &build : builds) {
      programs.push_back(loadFile(device, text(stem.string(), '.', build, ".cubin")));
      std::printf("%12s", build.c_str());
    }
    std::printf("%12s%12s%s\n", "ours/baseline", "ours/intel", builds.size() > 3 ? "  tuned ours/baseline" : "");
  }

  void time(const std::string &kernel, const std::function<std::chrono::nanoseconds(Program &)> &run) const {
    std::vector fastest(programs.size(), HUGE_VAL);
    for (int round = 0; round < Rounds; ++round)
      for (size_t which = 0; which < programs.size(); ++which)
        fastest[which] = std::min(fastest[which], double(run(*programs[which]).count()) / 1e6);
    std::printf("%-24s", kernel.c_str());
    for (const double time : fastest)
      std::printf("%12.4f", time);
    std::printf("%12.2f%12.2f", fastest[0] / fastest[2], fastest[0] / fastest[1]);
    if (builds.size() > 3)
      std::printf("%17.2f", fastest[3] / fastest[4]);
    std::printf("\n");
  }

  const std::vector<std::string> builds;
  std::vector<std::unique_ptr<Program>> programs;
};

void timeOneLiners(Device &device, const std::filesystem::path &list, unsigned groups) {
  const Contest contest(device, list.parent_path() / list.stem(), {"ours", "intel", "baseline"});
  // CUB's kernels are built for this size of group.
  const Launch launch{{GroupSize}, {groups}};
  const Bytes zeros(launch.workItems() * 32);
  const Allocation data = device.allocate(zeros.size(), MemoryKind::Device);
  device.copy(data.get(), zeros.data(), {zeros.size()});
  std::ifstream names(list);
  for (std::string name; names >> name;)
    contest.time(name, [&](Program &program) { return kernelOf(program, name).run(launch, {bytesOf(data.get())}); });
}

/// Returns whether all their results were right.
bool timeApplications(Device &device, const std::filesystem::path &folder, unsigned groups) {
  const Contest contest(device, folder / "applications", {"ours", "intel", "baseline", "ours-tuned", "baseline-tuned"});
  std::string mistakes;
  for (const Problem &problem : problems(groups, device.properties().gpu.lanes)) {
    Trial trial(device, problem, groups);
    for (size_t which = 0; which < contest.builds.size(); ++which) {
      trial.run(*contest.programs[which]);
      if (const std::string mistake = trial.mistake(); !mistake.empty())
        mistakes += text("wrong with ", contest.builds[which], ": ", mistake, '\n');
    }
    contest.time(problem.kernel, [&](Program &program) { return trial.run(program); });
  }
  std::fputs(mistakes.c_str(), stdout);
  return mistakes.empty();
}

} // namespace

int main(int argc, char **argv) try {
  constexpr int MostGroups = 16384;
  const int groups = argc > 1 ? std::atoi(argv[1]) : 8192;
  if (argc > 2 || groups < 1 || groups > MostGroups)
    throw Error("give nothing, or a number of work-groups from 1 to ", MostGroups);
  const std::unique_ptr<Device> device = std::move(libspirv::vendor::openDevices(Gpu::Vendor::Nvidia).front());
  std::printf("Milliseconds on %s, the fastest of %d launches\n", device->properties().description().c_str(), Rounds);
  const std::filesystem::path folder = rootOfExecutable() / "device/nvidia/timed";
  const std::filesystem::directory_iterator files(folder);
  for (const std::filesystem::path &file : std::set<std::filesystem::path>(begin(files), end(files)))
    if (file.extension() == ".txt")
      timeOneLiners(*device, file, groups);
  return timeApplications(*device, folder, groups) ? 0 : 1;
} catch (const std::exception &error) {
  std::fprintf(stderr, "gpu-timings: error: %s\n", error.what());
  return 1;
}
