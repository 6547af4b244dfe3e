#include "runtime/adapter/BackEnd.h"

#include "runtime/adapter/Observing.h"
#include "runtime/adapter/Platform.h"
#include "runtime/adapter/Settings.h"
#include "runtime/ir/EmbeddedIr.h"
#include "runtime/simulator/Simulator.h"

#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

#include <dlfcn.h>
#include <link.h>
#include <mutex>
#include <set>

namespace libspirv::adapter {
namespace {

std::filesystem::path ownFolder() {
  Dl_info library{};
  dladdr(reinterpret_cast<void *>(&ownFolder), &library);
  return std::filesystem::canonical(library.dli_fname).parent_path();
}

/// libspirv-run has looked at the executable, but kernels can be in any library that it loads. DPC++ would say
/// only that it has not found the kernel.
void reportUnfitLibraries(const Gpu &gpu) {
  static std::mutex lock;
  static std::set<std::string> seen;
  const std::scoped_lock guard(lock);
  std::vector<std::string> files;
  dl_iterate_phdr(
      [](dl_phdr_info *file, size_t, void *list) {
        if (seen.insert(file->dlpi_name).second)
          static_cast<decltype(files) *>(list)->emplace_back(file->dlpi_name);
        return 0;
      },
      &files);
  for (const std::string &file : files)
    try {
      requireCodeFor(gpu, gpusOfProgram(file), text(std::filesystem::path(file)));
    } catch (const Error &error) {
      complain(error.what());
    }
}

/// A HIP device is also shown the image itself, so that it can choose among those for several GPUs.
bool isForOtherGpu(const ur_device_binary_t &image) {
  const auto *bytes = static_cast<const std::pair<const std::byte *, size_t> *>(image.pNext);
  if (!bytes)
    return false;
  llvm::LLVMContext context;
  const std::optional<Gpu> gpu = gpuOf(*openEmbeddedIr({bytes->first, bytes->second}, context));
  return gpu && !theGpu().runsCodeFor(*gpu);
}

} // namespace

std::unique_ptr<Device> openDevice() {
  const char *name = std::getenv(GpuVariable);
  if (!name)
    throw Error(GpuVariable, " is not set: start the program with libspirv-run");
  const Gpu gpu = Gpu::parse(name);
  reportUnfitLibraries(gpu);
  static simulator::Options options{.reversed = std::getenv(ReverseVariable) != nullptr,
                                    .observation = startObserving()};
  // On AMD the calls of DPC++'s own device library are still open in the embedded IR.
  if (const std::filesystem::path folder = ownFolder(); !gpu.isNvidia())
    options.libraries = {folder / text("../clc/remangled-l64-signed_char.libspirv-", gpu.triple(), ".bc"),
                         folder / "ocml.bc", folder / "ockl.bc"};
  return simulator::createSimulator(gpu, options);
}

std::optional<uint32_t> chooseImage(std::span<const ur_device_binary_t> images) {
  // DPC++ has no name for the target of embedded IR.
  std::vector<uint32_t> embedded;
  for (uint32_t index = 0; index < images.size(); ++index)
    if (images[index].pDeviceTargetSpec == std::string_view(UR_DEVICE_BINARY_TARGET_UNKNOWN))
      embedded.push_back(index);
  // If none fits, to load the last says what is wrong.
  for (const uint32_t index : embedded)
    if (index == embedded.back() || !isForOtherGpu(images[index]))
      return index;
  reportUnfitLibraries(theGpu());
  return std::nullopt;
}

} // namespace libspirv::adapter
