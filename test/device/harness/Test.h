// A device test is written once and runs on a GPU or on the simulator:
//
//     const Registration Example("integer.clz", BothVendors, [](Test &test) {
//       for (const Builtin &clz : test.builtins("__spirv_ocl_clz"))
//         test.expect(clz.call({.launch = {{1}}, .arguments = {1}}), clz.parameters[0].scalar.bits - 1);
//     });

#pragma once

#include "harness/library/Library.h"

#include <functional>
#include <random>
#include <set>

namespace libspirv::test {

using namespace device;

/// Values as their bits: item by item, and element by element within a vector.
using Bits = std::vector<uint64_t>;

template <typename Generator> Bits generate(size_t count, const Generator &valueAt) {
  Bits values(count);
  for (size_t index = 0; index < count; ++index)
    values[index] = valueAt(index);
  return values;
}

/// As the values lie in device memory, where a vector of three takes the room of four.
Bytes pack(const Bits &values, Scalar scalar, unsigned width = 1);
Bits unpack(const Bytes &bytes, Scalar scalar, unsigned width = 1);

/// A short list is repeated, so one value serves for all.
struct Values {
  Values(uint64_t value) : bits{value} {}
  Values(Bits values) : bits(std::move(values)) {}

  uint64_t operator[](size_t index) const { return bits[index % bits.size()]; }

  Bits bits;
};

struct Call {
  Launch launch;
  std::vector<Values> arguments = {};
  /// What pointer arguments are offsets into; see Caller.
  Bytes memory = {};
  /// Which items make the call.
  Values active = 1;
  /// The bytes at the end of `memory` that stay global when the rest is copied to local or private memory.
  size_t globalTail = 0;
};

/// Enough work-groups for one call per item.
Launch launchFor(size_t items);

struct Outcome {
  const Export *callee;
  Call call;
  Bits values;
  Bytes memory;
  std::string output;
};

class Test;

struct Builtin : Export {
  Test *test;
  std::shared_ptr<Executable> program;
  std::string kernel;

  [[nodiscard]] Outcome call(Call call) const;
};

/// A kernel written for the tests.
struct Kernel {
  Test *test;
  std::unique_ptr<Executable> program;
  std::string name;

  /// The kernel takes a pointer to `data`, then `arguments`. Returns what `data` has become.
  template <typename T>
  std::vector<T> run(const Launch &launch, const std::vector<T> &data, std::vector<Bytes> arguments = {}) const {
    return runOnBuffer(launch, bytesOf(data), std::move(arguments))->template readAs<T>();
  }

private:
  [[nodiscard]] std::unique_ptr<Buffer> runOnBuffer(const Launch &launch, const Bytes &data,
                                                    std::vector<Bytes> arguments) const;
};

struct Selection {
  std::function<bool(const Export &)> where = nullptr;
  Space generic = Space::Global;
  bool idsFitInInt = true, hasFastMath = false, assumesWholeSubGroups = false;
};

class Test {
public:
  Test(Target &device, const Library &library, uint64_t seed)
      : device(device), gpu(device.gpu()), library(library), simulation(device.simulation), random(seed) {}

  Target &device;
  const Gpu &gpu;
  const Library &library;
  simulator::Options &simulation;
  std::mt19937_64 random;

  /// Every export whose whole name matches the regular expression. It is an error if there is none.
  std::vector<Builtin> builtins(const std::string &pattern, const Selection &selection = {});
  Builtin builtin(const std::string &pattern, const Selection &selection = {});

  /// From any bitcode file, from test/device/kernels, or from a SYCL `source` that icpx compiled for this GPU, or
  /// else for one of its vendor's.
  Kernel loadKernel(const std::filesystem::path &file, const std::string &name,
                    Spelling spelling = Spelling::AsWritten);
  Kernel kernel(const std::string &name, Spelling spelling = Spelling::AsWritten);
  Kernel syclKernel(const std::string &source, const std::string &name);

  /// On the simulator, runs `body` with lanes in forward order and again in reverse.
  void inBothOrders(const std::function<void()> &body);
  /// Runs `body` with builtins that are compiled as by -fp-model=precise, and again as by icpx's default.
  void inBothModels(const std::function<void()> &body);
  bool isRelaxed = false;

  void requireSimulator(const std::string &reason) const;

  /// Those that take an Outcome look at its active items. For `expect` any NaN is as good as another.
  void expect(const Outcome &outcome, const Values &expected);
  void expectBits(const Outcome &outcome, const Values &expected);
  void expectNear(const Outcome &outcome, const std::vector<double> &expected, double tolerance);
  /// `problemWith(index, value)` returns what was expected, or nothing if the value is right.
  void expectEach(const Outcome &outcome, const std::function<std::string(size_t, uint64_t)> &problemWith);
  void expectEqual(const std::string &what, const Bits &actual, const Bits &expected);
  void expectEqual(const std::string &what, const std::string &actual, const std::string &expected);
  /// `body` must throw an Error whose message contains `message`.
  void expectError(const std::string &message, const std::function<void()> &body);

  /// Says that the test's kernels would go wrong without each of the exports that match. Coverage.h tries that.
  void reliesOn(const std::string &pattern);

  /// The symbols of exports: those whose results were compared, those that Builtin::call ran, and those relied on.
  std::set<std::string> compared, called, reliedOn;
  size_t comparisons = 0, failures = 0;
  /// Races and overruns. Those that are still here when the test ends fail it.
  std::vector<std::string> findings;
  /// Also has their places reported again.
  std::function<void()> forgetFindings = [] {};

  /// Calls of these are left out, to see whether that is noticed. A failure is then silent, and counts for `missed`.
  std::set<std::string> omitted, missed;
  std::string lastCalled;

private:
  [[nodiscard]] std::vector<const Export *> matching(const std::string &pattern) const;
  void fail(const std::string &message);
};

/// What a launch that must trap had printed.
std::string outputBeforeTrap(const std::function<void()> &launch);

/// How the library prints `message` for the first item of a launch, before it traps.
std::string refusal(const Gpu &gpu, const std::string &message);

/// Lanes that print together print whole lines, but in any order.
std::string sortedLines(const std::string &output);

/// The GPUs to simulate. A test that names an NVIDIA one also runs on a real GPU.
using Gpus = std::vector<std::string>;
inline const Gpus Nvidia = {"sm_90"}, Amd = {"gfx90a", "gfx1100"}, BothVendors = {"sm_90", "gfx1100"};
inline const Gpus EveryGeneration = {"sm_50",   "sm_70",          "sm_90",   "gfx90a",        "gfx1030-wave64",
                                     "gfx1100", "gfx1100-wave64", "gfx1201", "gfx1201-wave64"};

struct Registration {
  /// A test that needs an option is listed and run only when it is named.
  enum When { Always, OnRequest };

  Registration(std::string name, Gpus gpus, std::function<void(Test &)> body, When when = Always);

  static std::vector<Registration> &all();

  std::string name;
  Gpus gpus;
  std::function<void(Test &)> body;
  When when;
};

/// Whether only the exports are tested that depend on the host's `long` and `char`.
bool isForOtherHost();

/// The value of `--NAME=VALUE` on the command line, or an empty string.
std::string option(const std::string &name);

} // namespace libspirv::test
