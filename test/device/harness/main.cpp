#include "test/device/harness/Test.h"

#ifdef LIBSPIRV_HAS_CUDA
#include "runtime/cuda/CudaDevice.h"
#endif

#ifdef LIBSPIRV_HAS_OPENCL
#include "test/device/opencl/OpenClDevice.h"
#endif

#include <fstream>
#include <iostream>
#include <map>

using namespace libspirv;
using namespace libspirv::test;

namespace {

constexpr const char *Usage = R"(Usage: device-tests [OPTION...] [TEST-OR-AREA...]

Runs the named tests, or all, on the machine's NVIDIA GPU. Exits with 77 if none could run.

  --simulate=GPU   run on the simulator instead, as sm_90, gfx90a, gfx1100-wave64 and so on
  --opencl=TARGET  run on the OpenCL CPU device instead, as spirv64-8 for sub-groups of 8 and so on
  --keep=PREFIX    write each program that it is given as PREFIX<N>.spv
  --kernel=FILE    the bitcode that the test `consumer` runs
  --library=FILE   test another libspirv file
  --except=REGEX   leave out the exports whose symbols match
  --seed=N         for the random inputs (default 1)
  --samples=N      how many random arguments each math function gets (default 4000)
  --errors=FILE    append the worst error of each math function
  --sweep=NAME     have the test `sweep` take every float through this function
  --checked=FILE   write the symbols of the exports whose results were checked
  --list           print each test with the GPUs that it is simulated as
  --probe          print the device's name, or why there is none
  --record=FILE    have hardware.recording write this device's results
  --replay=FOLDER  have hardware.recording compare with the recordings there
)";
const std::set<std::string> KnownOptions = {"simulate", "library", "except", "seed",   "checked",
                                            "list",     "probe",   "record", "replay", "samples",
                                            "errors",   "sweep",   "opencl", "keep",   "kernel"};
constexpr int SkipStatus = 77;

std::map<std::string, std::string> options;

std::unique_ptr<Device> openDevice([[maybe_unused]] const simulator::Options &simulation) {
  if (options.contains("simulate")) {
#ifdef LIBSPIRV_HAS_SIMULATOR
    return simulator::createSimulator(Gpu::parse(option("simulate")), simulation);
#endif
  } else if (options.contains("opencl")) {
#ifdef LIBSPIRV_HAS_OPENCL
    return openOpenClDevice(Gpu::parse(option("opencl")), option("keep"));
#endif
  } else {
#ifdef LIBSPIRV_HAS_CUDA
    return openCudaDevice();
#endif
  }
  throw Unsupported("this program was built without that back end");
}

std::vector<Registration> select(const std::vector<std::string> &names) {
  std::vector<Registration> tests;
  if (names.empty())
    std::ranges::copy_if(Registration::all(), std::back_inserter(tests),
                         [](const Registration &test) { return test.when == Registration::Always; });
  for (const std::string &name : names) {
    const size_t before = tests.size();
    std::ranges::copy_if(Registration::all(), std::back_inserter(tests),
                         [&](const Registration &test) { return (test.name + '.').starts_with(name + '.'); });
    if (tests.size() == before)
      throw Error("there is no test '", name, "'; see --list");
  }
  return tests;
}

int run(const std::vector<Registration> &tests) {
  simulator::Options simulation;
  const std::unique_ptr<Device> device = openDevice(simulation);
  if (options.contains("probe")) {
    std::cout << device->description() << '\n';
    return 0;
  }

  const Library library(rootOfExecutable(), device->gpu(), option("library"));
  std::set<std::string> checked;
  size_t passed = 0, failed = 0, skipped = 0;
  for (const Registration &registration : tests) {
    if (std::ranges::count(registration.gpus, device->gpu().vendor,
                           [](const std::string &gpu) { return Gpu::parse(gpu).vendor; }) == 0)
      continue;
    simulation = {};
    Test test(*device, library, simulation, options.contains("seed") ? std::stoull(option("seed")) : 1);
    try {
      registration.body(test);
      if (test.failures != 0 || test.comparisons == 0)
        throw Error(test.failures, " checks failed, of ", test.comparisons, " values compared");
      std::cout << "pass " << registration.name << ": " << test.comparisons << " values\n";
      checked.merge(test.checked);
      ++passed;
    } catch (const Unsupported &reason) {
      std::cout << "skip " << registration.name << ": " << reason.what() << '\n';
      ++skipped;
    } catch (const Error &error) {
      std::cout << "FAIL " << registration.name << ": " << error.what() << '\n';
      ++failed;
    }
    std::cout.flush();
  }

  if (options.contains("checked")) {
    std::ofstream file(option("checked"));
    for (const std::string &symbol : checked)
      file << symbol << '\n';
  }
  std::cout << checked.size() << " of " << library.exports().size() << " exports executed and checked ("
            << device->description() << ")\n"
            << passed << " passed, " << failed << " failed, " << skipped << " skipped\n";
  return failed != 0 ? 1 : passed == 0 ? SkipStatus : 0;
}

} // namespace

std::string libspirv::test::option(const std::string &name) { return options.contains(name) ? options[name] : ""; }

int main(int argc, char **argv) try {
  std::vector<std::string> names;
  for (const std::string &argument : std::vector<std::string>(argv + 1, argv + argc)) {
    const size_t equals = std::min(argument.find('='), argument.size());
    if (!argument.starts_with('-')) {
      names.push_back(argument);
    } else if (argument.starts_with("--") && KnownOptions.contains(argument.substr(2, equals - 2))) {
      options[argument.substr(2, equals - 2)] = argument.substr(std::min(equals + 1, argument.size()));
    } else {
      std::cerr << Usage;
      return argument == "--help" ? 0 : 2;
    }
  }

  if (!options.contains("list"))
    return run(select(names));
  for (const Registration &test : select(names))
    for (const std::string &gpu : test.gpus)
      std::cout << test.name << ' ' << gpu << '\n';
  return 0;
} catch (const Unsupported &reason) {
  std::cout << "unsupported: " << reason.what() << '\n';
  return SkipStatus;
} catch (const std::exception &error) {
  std::cerr << "device-tests: error: " << error.what() << '\n';
  return 1;
}
