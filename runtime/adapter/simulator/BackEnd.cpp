#include "runtime/adapter/BackEnd.h"

#include "runtime/adapter/Settings.h"
#include "runtime/adapter/simulator/Observing.h"
#include "runtime/simulator/Simulator.h"

#include <dlfcn.h>

namespace libspirv::adapter {
namespace {

std::filesystem::path ownFolder() {
  Dl_info library{};
  dladdr(reinterpret_cast<void *>(&ownFolder), &library);
  return std::filesystem::canonical(library.dli_fname).parent_path();
}

} // namespace

ur_backend_t backend() {
  const char *name = std::getenv(GpuVariable);
  return name && std::string_view(name).starts_with("gfx") ? UR_BACKEND_HIP : UR_BACKEND_CUDA;
}

/// All the devices are one simulator, since they have one address space and one kernel runs at a time.
std::vector<std::shared_ptr<StreamingDevice>> openDevices() {
  const char *name = std::getenv(GpuVariable);
  if (!name)
    throw Error(GpuVariable, " is not set: start the program with libspirv-run");
  const Gpu gpu = Gpu::parse(name);
  static simulator::Options options;
  options.reversed = std::getenv(ReverseVariable) != nullptr;
  options.isDebugged = std::getenv(DebugVariable) != nullptr;
  startObserving(options);
  // On AMD the calls of DPC++'s own device library are still open in the embedded IR.
  if (const std::filesystem::path folder = ownFolder(); !gpu.isNvidia())
    options.libraries = {folder / text("../clc/remangled-l64-signed_char.libspirv-", gpu.triple(), ".bc"),
                         folder / "ocml.bc", folder / "ockl.bc"};
  const char *count = std::getenv(DevicesVariable);
  return std::vector<std::shared_ptr<StreamingDevice>>(count ? std::stoul(count) : 1,
                                                       simulator::createSimulator(gpu, options));
}

// ImageChoice.cpp and the simulator have seen to these.
void requireImageFor(const Device &, std::span<const std::byte>) {}
void warnOfMissingCode(const Device &) {}

} // namespace libspirv::adapter
