#include "test/device/harness/Coverage.h"

#include "harness/library/Ptx.h"
#include "runtime/vendor/Devices.h"

#ifdef LIBSPIRV_HAS_OPENCL
#include "test/device/opencl/OpenClDevice.h"
#endif

#ifdef LIBSPIRV_HAS_SIMULATOR
#include "harness/library/SimulatedTarget.h"
#include "runtime/simulator/Checks.h"
#endif

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Regex.h"

#include <fstream>
#include <iostream>
#include <map>

using namespace libspirv;
using namespace libspirv::test;
namespace cl = llvm::cl;

namespace {

constexpr int SkipStatus = 77;

/// Name, value and meaning.
constexpr std::array<const char *, 3> OptionsWithValues[] = {
    {"simulate", "GPU", "Run on the simulator instead, as sm_90, gfx90a, gfx1100-wave64 and so on"},
    {"opencl", "TARGET", "Run on the OpenCL CPU device instead, as spirv64-8 for sub-groups of 8 and so on"},
    {"keep", "PREFIX", "Write each program that OpenCL is given as PREFIX<N>.spv"},
    {"kernel", "FILE", "The bitcode that the test `consumer` runs"},
    {"library", "FILE", "Test another libspirv file"},
    {"except", "REGEX", "Leave out the exports whose symbols match"},
    {"samples", "N", "How many random arguments each math function gets (default 4000)"},
    {"errors", "FILE", "Append the worst error of each math function"},
    {"sweep", "NAME", "Have the test `sweep` take every float through this function"},
    {"bias", "1|-1", "Have it push approximate instructions up or down by their documented error"},
    {"program", "FILE", "Have the test `program` judge this build of test/math/Inputs/functions.cpp"},
    {"cmath", "yes", "That build has the functions of <cmath> too"},
    {"model", "MODEL",
     "That build's floating-point model: default, precise or fast; or plain, for the default one without "
     "libspirv-icpx"},
    {"checked", "FILE", "Write the symbols of the exports whose results were checked"},
    {"record", "FILE", "Have hardware.recording write this device's results"},
    {"replay", "FOLDER", "Have hardware.recording compare with the recordings there"}};

cl::OptionCategory category("Options");
std::map<std::string, cl::opt<std::string>> options;
cl::list<std::string> names(cl::Positional, cl::desc("TEST-OR-AREA..."), cl::cat(category));
cl::opt<uint64_t> seed("seed", cl::init(1), cl::desc("For the random inputs (default 1)"), cl::cat(category));
cl::opt<bool> lists("list", cl::desc("Print each test with the GPUs that it is simulated as"), cl::cat(category));
cl::opt<bool> otherHost("other-host", cl::desc("Of a file for another long or char, test only the exports that differ"),
                        cl::cat(category));
cl::opt<bool> probes("probe", cl::desc("Print the device's name, or why there is none"), cl::cat(category));

Target openTarget() {
  if (!option("simulate").empty()) {
#ifdef LIBSPIRV_HAS_SIMULATOR
    return simulatedTarget(option("simulate"));
#endif
  } else if (!option("opencl").empty()) {
#ifdef LIBSPIRV_HAS_OPENCL
    return Target([](auto &) { return openOpenClDevice(Gpu::parse(option("opencl")), option("keep")); });
#endif
  } else {
    initializeNvptx();
    return Target([](auto &) { return std::move(libspirv::vendor::openDevices(Gpu::Vendor::Nvidia).front()); });
  }
  throw Unsupported("this program was built without that back end");
}

std::vector<Registration> selectedTests() {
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

/// On the simulator, the areas in which work-items share memory run as under `libspirv-run --check`.
void runBody(const Registration &registration, Test &test) {
#ifdef LIBSPIRV_HAS_SIMULATOR
  simulator::Observation observation;
  simulator::Checks checks(observation,
                           [&](const simulator::Finding &finding) { test.findings.push_back(finding.text()); });
  test.forgetFindings = [&] { test.findings.clear(), checks.forget(); };
  if (llvm::Regex("^(atomic|barrier|copy|group|lane)[.]").match(registration.name))
    checks.attachTo(test.simulation);
#endif
  registration.body(test);
  for (const std::string &finding : test.findings)
    test.expectEqual("what the check says", finding, "nothing");
}

int run(const std::vector<Registration> &tests) {
  Target device = openTarget();
  if (probes) {
    std::cout << device.description() << '\n';
    return 0;
  }

  const Library library(rootOfExecutable(), device.gpu(), option("library"));
  std::set<std::string> checked;
  size_t passed = 0, failed = 0, skipped = 0;
  for (const Registration &registration : tests) {
    if (std::ranges::count(registration.gpus, device.gpu().vendor,
                           [](const std::string &gpu) { return Gpu::parse(gpu).vendor; }) == 0)
      continue;
    device.resetSimulation();
    Test test(device, library, seed);
    try {
      runBody(registration, test);
      if (test.comparisons == 0 && isForOtherHost())
        throw Unsupported("its builtins are the same for every host");
      if (test.failures != 0 || test.comparisons == 0)
        throw Error(test.failures, " checks failed, of ", test.comparisons, " values compared");
      std::cout << "pass " << registration.name << ": " << test.comparisons << " values\n";
      if (!option("checked").empty())
        checked.merge(exportsChecked(registration, test, seed));
      ++passed;
    } catch (const Unsupported &reason) {
      std::cout << (test.failures == 0 ? "skip " : "FAIL ") << registration.name << ": " << reason.what() << '\n';
      ++(test.failures == 0 ? skipped : failed);
    } catch (const Error &error) {
      std::cout << "FAIL " << registration.name << ": " << error.what() << '\n';
      ++failed;
    }
    std::cout.flush();
  }

  if (!option("checked").empty()) {
    std::ofstream file(option("checked"));
    for (const std::string &symbol : checked)
      file << symbol << '\n';
    const llvm::Regex except(option("except").empty() ? "^$" : option("except"));
    const auto counts = [&](const Export &entry) {
      return (entry.dependsOnHost || !otherHost) && !except.match(entry.symbol);
    };
    std::cout << checked.size() << " of " << std::ranges::count_if(library.exports(), counts)
              << " exports executed and checked\n";
  }
  std::cout << passed << " passed, " << failed << " failed, " << skipped << " skipped (" << device.description()
            << ")\n";
  return failed != 0 ? 1 : passed == 0 ? SkipStatus : 0;
}

} // namespace

bool libspirv::test::isForOtherHost() { return otherHost; }

std::string libspirv::test::option(const std::string &name) { return options.at(name); }

int main(int argc, char **argv) try {
  for (const auto &[name, value, meaning] : OptionsWithValues)
    options.try_emplace(name, llvm::StringRef(name), cl::value_desc(value), cl::desc(meaning), cl::cat(category));
  cl::HideUnrelatedOptions(category);
  if (!cl::ParseCommandLineOptions(
          argc, argv, "Runs the named tests, or all, on the machine's NVIDIA GPU. Exits with 77 if none could run.\n",
          &llvm::errs()))
    return 2;

  if (!lists)
    return run(selectedTests());
  for (const Registration &test : selectedTests())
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
