// Has DPC++'s loader take our adapter and no other, runs the program, and gives an account of its kernels.

#include "runtime/adapter/Settings.h"
#include "runtime/device/Error.h"
#include "runtime/ir/EmbeddedIr.h"
#include "runtime/run/Outcome.h"
#include "runtime/run/Supervisor.h"
#include "runtime/simulator/findings/Filter.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Program.h"

#include <cstring>
#include <fcntl.h>
#include <fstream>
#include <iostream>
#include <sys/wait.h>
#include <unistd.h>

using namespace libspirv;
using namespace libspirv::device;
namespace cl = llvm::cl;
namespace fs = std::filesystem;

namespace {

/// As `env` and the shell have them, so that they are told apart from the program's own.
constexpr int OwnFailure = 125, CannotExecute = 126, NotFound = 127;
constexpr unsigned MostDevices = 16;

cl::OptionCategory category("Options");
cl::opt<std::string> gpuName("gpu", cl::value_desc("GPU"), cl::cat(category),
                             cl::desc("What to simulate, such as sm_90, gfx90a or gfx1100 (default: the GPU that the\n"
                                      "program was built for). `cuda` and `hip` are this machine's real GPUs"));
cl::opt<unsigned> devices("devices", cl::value_desc("N"), cl::desc("Simulate N GPUs of that kind (default: 1)"),
                          cl::init(1), cl::cat(category));
cl::opt<bool> cpu("cpu", cl::desc("Show DPC++'s CPU device beside the GPUs"), cl::cat(category));
cl::opt<bool> reverse("reverse", cl::desc("Simulate work-groups, sub-groups and work-items from last to first"),
                      cl::cat(category));
cl::opt<bool> check("check",
                    cl::desc("Report races, bad accesses, uninitialized memory, missing waits and\ndependencies, and "
                             "collectives that only part of a group reaches"),
                    cl::cat(category));
cl::opt<std::string> suppressions("suppressions", cl::value_desc("FILE"), cl::cat(category),
                                  cl::desc("Do not report the findings that FILE lists"));
cl::opt<std::string> kernels("kernel", cl::value_desc("PATTERN"), cl::cat(category),
                             cl::desc("Report only the findings of the kernels whose name matches"));
cl::opt<std::string> json("json", cl::value_desc("FILE"), cl::cat(category),
                          cl::desc("Also write the findings to FILE"));
cl::opt<std::string> debugger("gdb", cl::ValueOptional, cl::value_desc("COMMAND"), cl::cat(category),
                              cl::desc("Run the program in gdb, or in COMMAND, and stop at each finding and fault"));
// LLVM has an option of this name too, so main gives it.
cl::opt<std::string> stats("counts", cl::ValueOptional, cl::value_desc("FILE"), cl::cat(category),
                           cl::desc("Count what each kernel executes: as a table on stderr, or as JSON in FILE"));
cl::opt<std::string> program(cl::Positional, cl::desc("PROGRAM"), cl::cat(category));
cl::list<std::string> arguments(cl::ConsumeAfter, cl::desc("[ARGUMENT...]"), cl::cat(category));

int fail(int status, const std::string &problem) {
  std::cerr << "libspirv-run: error: " << problem << '\n';
  return status;
}

fs::path ownLibrary(const std::string &name) {
  fs::path file = fs::canonical("/proc/self/exe").parent_path().parent_path() / "lib/libspirv" / name;
  if (!exists(file))
    throw Error(file, " is missing: this libspirv was built without it");
  return file;
}

/// It lets the adapter choose among the program's targets.
void preloadFilter() {
  std::string file = ownLibrary("preload.so");
  // LD_PRELOAD has no way to quote these.
  if (file.find_first_of(" :") != std::string::npos)
    file = text("/proc/", getpid(), "/fd/", open(file.c_str(), O_RDONLY));
  const char *others = std::getenv("LD_PRELOAD");
  setenv("LD_PRELOAD", (others ? text(others, ':', file) : file).c_str(), 1);
  // A shared runtime of AddressSanitizer would refuse to start behind it.
  const char *options = std::getenv("ASAN_OPTIONS");
  setenv("ASAN_OPTIONS", text("verify_asan_link_order=0:", options ? options : "").c_str(), 1);
}

void giveLoader(const char *variable, const fs::path &path) {
  if (path.string().find(',') != std::string::npos)
    throw Error("DPC++ cannot load ", path, ": move it to a path without a comma");
  // In quotes, the loader also takes a colon.
  setenv(variable, text('\'', path.string(), '\'').c_str(), 1);
}

/// The program sees the devices of that adapter, whose folder is below lib/libspirv, and the CPU if that is asked for.
void useAdapterIn(const std::string &folder, const std::string &api) {
  giveLoader("UR_ADAPTERS_SEARCH_PATH", ownLibrary(text(folder, "libur_adapter_", api, ".so.0")).parent_path());
  unsetenv("UR_ADAPTERS_FORCE_LOAD");
  setenv("ONEAPI_DEVICE_SELECTOR", text(api, ":*", cpu ? ";opencl:cpu" : "").c_str(), 1);
}

void setFlag(const char *variable, bool isSet) { isSet ? setenv(variable, "1", 1) : unsetenv(variable); }

void writeFile(const std::string &file, const std::string &contents) {
  if (!file.empty() && !(std::ofstream(file) << contents << std::flush))
    throw Error("cannot write ", fs::path(file), ": ", std::strerror(errno));
}

/// The program gets the file's text, since it may change its folder.
void useFilter() {
  constexpr size_t MostBytes = 100'000;
  std::string lines;
  if (suppressions.getNumOccurrences() != 0) {
    std::ifstream file(suppressions, std::ios::binary);
    lines.resize(MostBytes + 1);
    lines.resize(file.read(lines.data(), std::ssize(lines)).gcount());
    if (!file.is_open() || file.bad())
      throw Error("cannot read ", fs::path(suppressions.getValue()), ": ", std::strerror(errno));
    if (lines.size() > MostBytes)
      throw Error(fs::path(suppressions.getValue()), " has more than ", MostBytes, " bytes");
  }
  const simulator::Filter checked(kernels, lines, suppressions);
  setenv(adapter::SuppressionsVariable, lines.c_str(), 1);
  setenv(adapter::KernelsVariable, kernels.c_str(), 1);
}

void useSimulator(const fs::path &file) {
  const std::optional<Gpu> named = gpuName.empty() ? std::nullopt : std::optional(Gpu::parse(gpuName));
  if (named && named->isSpirv())
    throw Error("only NVIDIA and AMD GPUs are simulated: name one such as sm_90 or gfx90a");
  const std::vector<Gpu> builtFor = gpusOfProgram(file);
  if (!named && builtFor.empty())
    throw Error(file, " has no kernels of its own that say which GPU to simulate: pass one, such as --gpu=sm_90");
  const Gpu gpu = named ? *named : builtFor.front();
  requireCodeFor(gpu, builtFor);
  setenv(adapter::GpuVariable, gpu.name().c_str(), 1);
  if (devices < 1 || devices > MostDevices)
    throw Error("--devices takes a number from 1 to ", MostDevices);
  setenv(adapter::DevicesVariable, text(devices.getValue()).c_str(), 1);
  setFlag(adapter::CpuVariable, cpu);
  setFlag(adapter::ReverseVariable, reverse);
  setFlag(adapter::CheckVariable, check);
  setFlag(adapter::StatsVariable, stats.getNumOccurrences() != 0);
  setFlag(adapter::DebugVariable, debugger.getNumOccurrences() != 0);
  useFilter();
  if (cpu) {
    useAdapterIn("simulated/", gpu.isNvidia() ? "cuda" : "hip");
  } else {
    giveLoader("UR_ADAPTERS_FORCE_LOAD", ownLibrary("adapter-simulator.so"));
    // A filter that was meant for other devices would hide these.
    unsetenv("ONEAPI_DEVICE_SELECTOR");
  }
  preloadFilter();
  // So that a bad name is refused before the program runs.
  writeFile(stats, "");
  writeFile(json, "");
}

int runProgram(std::string file, std::span<char *const> arguments) {
  llvm::BumpPtrAllocator memory;
  llvm::StringSaver strings(memory);
  llvm::SmallVector<const char *> words;
  if (debugger.getNumOccurrences() != 0) {
    cl::TokenizeGNUCommandLine(debugger.empty() ? "gdb" : debugger.getValue(), strings, words);
    // A kernel is compiled only when it is first launched.
    words.append({"-iex", "set breakpoint pending on", "--args"});
    file = words[0];
  }
  words.append(arguments.begin(), arguments.end());
  words.push_back(nullptr);

  run::Outcome outcome;
  const int status =
      run::supervise(file, const_cast<char **>(words.data()), std::bind_front(&run::Outcome::add, &outcome));
  writeFile(json, outcome.json());
  writeFile(stats, outcome.counts.json());
  if (stats.empty() && stats.getNumOccurrences() != 0)
    std::cerr << outcome.counts.table();
  if (const std::string summary = outcome.summary(); !summary.empty())
    std::cerr << "libspirv-run: " << summary << '\n';
  if (WIFSIGNALED(status))
    run::dieOf(WTERMSIG(status));
  if (outcome.hasErrors)
    return EXIT_FAILURE;
  if (WEXITSTATUS(status) == 0 && !outcome.faults.empty())
    return fail(EXIT_FAILURE, "a kernel faulted, and the program never received that as an exception");
  return WEXITSTATUS(status);
}

const cl::Option *firstGiven(std::initializer_list<const cl::Option *> options) {
  const auto *given = std::ranges::find_if(options, &cl::Option::getNumOccurrences);
  return given == options.end() ? nullptr : *given;
}

/// LLVM would replace the program's own `@file` by what the file holds, so it does not see the program's arguments.
int countOwnArguments(int argc, char **argv) {
  int count = 1;
  while (count < argc && argv[count][0] == '-')
    count += llvm::is_contained({"gpu", "devices", "suppressions", "kernel", "json"},
                                llvm::StringRef(argv[count]).ltrim('-'))
                 ? 2
                 : 1;
  return std::min(count + 1, argc);
}

} // namespace

int main(int argc, char **argv) try {
  cl::getRegisteredOptions()["stats"]->removeArgument();
  stats.setArgStr("stats");
  cl::HideUnrelatedOptions(category);
  cl::SetVersionPrinter([](llvm::raw_ostream &stream) { stream << "libspirv-run " LIBSPIRV_VERSION "\n"; });
  const int own = countOwnArguments(argc, argv);
  if (!cl::ParseCommandLineOptions(own, argv, "Runs a SYCL program that was built for an NVIDIA or AMD GPU\n",
                                   &llvm::errs()))
    return OwnFailure;
  if (program.empty())
    throw Error("no program is named. Usage: libspirv-run [--gpu=GPU] [OPTION...] PROGRAM [ARGUMENT...]");

  const llvm::ErrorOr<std::string> file = llvm::sys::findProgramByName(program);
  if (!file || !fs::exists(*file))
    return fail(NotFound, text("there is no program '", program.getValue(), "': ",
                               fs::exists(program.getValue()) ? text("write ./", program.getValue())
                                                              : "check its path, or build it first"));
  if (gpuName != "cuda" && gpuName != "hip")
    useSimulator(*file);
  else if (reverse)
    throw Error("--reverse is for the simulator: a real GPU has its own order");
  else if (const cl::Option *option = firstGiven({&check, &stats, &suppressions, &kernels, &json, &debugger}))
    throw Error("--", option->ArgStr.str(), " is for the simulator: it cannot watch a real GPU");
  else if (devices.getNumOccurrences() != 0)
    throw Error("--devices is for the simulator: the program sees all the real GPUs");
  else
    useAdapterIn("", gpuName);
  return runProgram(*file, {argv + own - 1, argv + argc});
} catch (const run::CannotExecute &error) {
  return fail(CannotExecute, error.what());
} catch (const std::exception &error) {
  return fail(OwnFailure, error.what());
}
