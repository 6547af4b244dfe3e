// Which of a program's device images the simulator runs: of each kernel, the IR for the latest GPU whose code it can.

#include "runtime/adapter/BackEnd.h"
#include "runtime/adapter/BestCode.h"
#include "runtime/adapter/Settings.h"
#include "runtime/adapter/simulator/Preload.h"
#include "runtime/ir/EmbeddedIr.h"

#include <dlfcn.h>
#include <link.h>
#include <mutex>

namespace libspirv::adapter {
namespace {

namespace fs = std::filesystem;

std::atomic<bool> isPreloaded = false;

fs::path fileOf(const void *address) {
  Dl_info symbol{};
  link_map *file = nullptr;
  dladdr1(address, &symbol, reinterpret_cast<void **>(&file), RTLD_DL_LINKMAP);
  return *file->l_name ? fs::path(file->l_name) : fs::read_symlink("/proc/self/exe");
}

/// libspirv-run has looked only at what it started. Of a file with no IR for `gpu`, DPC++ would say only that it has not
/// found a kernel.
BestCode bestCodeIn(const fs::path &file, const Gpu &gpu) try {
  const std::vector<EmbeddedKernels> modules = kernelsOfProgram(file);
  requireCodeFor(gpu, gpusOf(modules), text(file));
  BestCode best(gpu);
  for (const auto &[builtFor, names] : modules)
    best.offer(builtFor, names);
  return best;
} catch (const Error &error) {
  complain(error.what());
  return BestCode(gpu);
}

/// A file registers all its lists in a row, so it is read once.
const BestCode &bestCodeBeside(const ImageList &list, const Gpu &gpu) {
  static std::pair<fs::path, fs::file_time_type> lastRead;
  static BestCode best(gpu);
  const fs::path file = fileOf(&list);
  std::error_code deleted;
  if (const std::pair version(file, fs::last_write_time(file, deleted)); std::exchange(lastRead, version) != version)
    best = bestCodeIn(file, gpu);
  return best;
}

bool shows(const ImageList &list, const Gpu &gpu) {
  static std::mutex lock;
  const std::scoped_lock guard(lock);
  const BestCode &best = bestCodeBeside(list, gpu);
  bool hasKernels = false;
  for (const ImageList::Image &image : list) {
    if (image.version != ImageList::Image::KnownVersion)
      throw Error(fileOf(&list), " has device images of version ", image.version, ": build it with DPC++ 2025.3");
    // Beside IR even another device's image is hidden unless that device is wanted, since
    // DPC++ would look there first for a device global.
    if (const std::string_view target = image.target; !target.starts_with("llvm_"))
      return (best.isEmpty() || std::getenv(CpuVariable)) && target != UR_DEVICE_BINARY_TARGET_NVPTX64 &&
             target != UR_DEVICE_BINARY_TARGET_AMDGCN;
    const std::optional<EmbeddedKernels> kernels = kernelsOfImage({image.code.begin(), image.code.end()});
    if (!kernels)
      continue;
    hasKernels = true;
    if (best.takes(kernels->gpu, kernels->names))
      return true;
  }
  return !hasKernels;
}

} // namespace

std::optional<uint32_t> chooseImage(const Gpu &, std::span<const ur_device_binary_t> images) {
  // DPC++ has no name for the target of embedded IR.
  const auto isIr = [](const ur_device_binary_t &image) {
    return image.pDeviceTargetSpec == std::string_view(UR_DEVICE_BINARY_TARGET_UNKNOWN);
  };
  if (!isPreloaded && std::ranges::count_if(images, isIr) != 1)
    throw Error("to choose among its device images, the program needs the LD_PRELOAD that libspirv-run sets");
  const auto first = std::ranges::find_if(images, isIr);
  return first == images.end() ? std::nullopt : std::optional<uint32_t>(first - images.begin());
}

} // namespace libspirv::adapter

bool libspirvShowsImages(const ImageList *images) try {
  using namespace libspirv::adapter;
  isPreloaded = true;
  const char *gpu = std::getenv(GpuVariable);
  return !gpu || shows(*images, Gpu::parse(gpu));
} catch (const std::exception &error) {
  libspirv::adapter::complain(error.what());
  return false;
}
