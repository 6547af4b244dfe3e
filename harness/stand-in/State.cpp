#include "harness/stand-in/State.h"

#include "runtime/simulator/Simulator.h"

#include "llvm/ADT/StringExtras.h"

#include <mutex>

using llvm::StringRef;

namespace stand_in {
namespace {

std::recursive_mutex lock;
thread_local const char *hipFunction = nullptr, *servedFunction = "";
std::atomic<int> depth = 0;
long callCount = 0, failingCall = 0;

StringRef setting(const char *name, const char *otherwise = "") {
  const char *value = std::getenv(name);
  return value ? value : otherwise;
}

/// The setting is a list of the starts of names.
bool names(StringRef list, StringRef function) {
  return !list.empty() &&
         llvm::any_of(llvm::split(list, ','), [&](StringRef name) { return function.starts_with(name); });
}

/// A wait that fails has waited, and a release that fails has released.
bool actsThoughItFails(StringRef function) {
  return !function.contains("Async") && llvm::any_of(std::array{"Synchronize", "Destroy", "Free", "Unload"},
                                                     [&](StringRef word) { return function.contains(word); });
}

CUresult serveCall(const char *function, llvm::function_ref<void()> body) {
  static const StringRef Failing = setting("STAND_IN_FAIL"), Dropped = setting("STAND_IN_DROP");
  static const bool Logs = !setting("STAND_IN_LOG").empty();
  const std::scoped_lock guard(lock);
  servedFunction = function = hipFunction ? hipFunction : function;
  if (Logs)
    std::fprintf(stderr, "driver: %s\n", function);
  const auto [failing, code] = Failing.split('=');
  const bool fails = ++callCount == failingCall || names(failing, function);
  try {
    if (!names(Dropped, function) && (!fails || actsThoughItFails(function)))
      body();
  } catch (const Failure &failure) {
    return failure.result;
  } catch (const device::Error &error) {
    refuse(error.what());
  }
  return !fails ? CUDA_SUCCESS : code.empty() ? CUDA_ERROR_UNKNOWN : CUresult(std::stoi(code.str()));
}

} // namespace

Object::Object(const char *kind, CUcontext gpu) : kind(kind), gpu(gpu) {
  static std::vector<const Object *> all;
  all.push_back(this);
  liveObjects().insert(this);
}

std::set<const Object *> &liveObjects() {
  static std::set<const Object *> objects;
  return objects;
}

void destroy(Object &object) {
  require(!isNeeded(&object), "what is destroyed must not be in use");
  liveObjects().erase(&object);
}

void refuse(const std::string &rule) {
  std::fprintf(stderr, "stand-in: refused: %s: %s\n", servedFunction, rule.c_str());
  std::_Exit(70);
}

CUresult serve(const char *function, llvm::function_ref<void()> body) {
  ++depth;
  const CUresult result = serveCall(function, body);
  --depth;
  return result;
}

CUresult asHip(const char *function, const std::function<CUresult()> &body) {
  hipFunction = function;
  const CUresult result = body();
  hipFunction = nullptr;
  return result;
}

bool isHip() { return hipFunction != nullptr; }

const std::vector<CUcontext> &gpus() {
  static const auto ByVendor = [] {
    std::array<std::vector<CUcontext>, 2> all;
    for (const StringRef name : llvm::split(setting("STAND_IN_GPUS", "sm_90"), ','))
      if (std::vector<CUcontext> &own = all[name.starts_with("gfx")]; !name.empty())
        own.push_back(new CUctx_st{int(own.size()), device::Gpu::parse(name.str())});
    return all;
  }();
  return ByVendor[isHip()];
}

CUcontext gpuAt(int ordinal) {
  require(size_t(ordinal) < gpus().size(), "a device must exist");
  return gpus()[ordinal];
}

CUcontext &currentSlot() {
  thread_local std::array<CUcontext, 2> slots{};
  if (isHip() && !slots[1])
    slots[1] = gpuAt(0);
  return slots[isHip()];
}

CUcontext current() {
  if (!currentSlot())
    throw Failure{CUDA_ERROR_INVALID_CONTEXT};
  failIfFaulted(currentSlot());
  return currentSlot();
}

void failIfFaulted(CUcontext gpu) {
  if (gpu->fault != CUDA_SUCCESS)
    throw Failure{gpu->fault};
}

} // namespace stand_in

libspirv::device::StreamingDevice &CUctx_st::simulator() {
  if (!device) {
    const std::filesystem::path folder = LIBSPIRV_LIBRARIES;
    if (!model.isNvidia())
      options.libraries = {folder / ("clc/remangled-l64-signed_char.libspirv-" + model.triple() + ".bc"),
                           folder / "libspirv/ocml.bc", folder / "libspirv/ockl.bc"};
    device = libspirv::simulator::createSimulator(model, options);
  }
  return *device;
}

// For the tests and the benchmark.
#pragma GCC visibility push(default)
extern "C" {

long standInCalls() {
  const std::scoped_lock guard(stand_in::lock);
  return stand_in::callCount;
}

bool standInIsServing() { return stand_in::depth != 0; }

/// Counted from the start of the process.
void standInFailCall(long number) { stand_in::failingCall = number; }

long standInLiveObjects() { return long(stand_in::liveObjects().size() + stand_in::liveAllocations()); }

/// As in the adapters: a program's static objects use the driver while they are destroyed.
[[gnu::visibility("hidden")]] int __wrap___cxa_atexit(void (*)(void *), void *, void *) { return 0; }
}
#pragma GCC visibility pop
