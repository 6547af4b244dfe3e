#include "runtime/adapter/BackEnd.h"

#include "runtime/adapter/LoadedFiles.h"
#include "runtime/adapter/Observing.h"
#include "runtime/adapter/Platform.h"
#include "runtime/adapter/Settings.h"
#include "runtime/simulator/Simulator.h"

#include "llvm/BinaryFormat/Magic.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

#include <dlfcn.h>

namespace libspirv::adapter {
namespace {

std::filesystem::path ownFolder() {
  Dl_info library{};
  dladdr(reinterpret_cast<void *>(&ownFolder), &library);
  return std::filesystem::canonical(library.dli_fname).parent_path();
}

/// DPC++ has no name for the target of embedded IR, and for a kernel bundle or a device global it shows nothing but
/// names. So where that IR may be the other vendor's, we choose among the machine code, and codeOf finds its IR.
std::string_view wantedTarget() {
  const bool isNvidia = theGpu().isNvidia();
  if (std::ranges::count(imagesOfProcess(), !isNvidia, &ImagePair::isNvidia) == 0)
    return UR_DEVICE_BINARY_TARGET_UNKNOWN;
  return isNvidia ? UR_DEVICE_BINARY_TARGET_NVPTX64 : UR_DEVICE_BINARY_TARGET_AMDGCN;
}

std::optional<std::span<const std::byte>> irOf(std::span<const std::byte> image) {
  if (llvm::identify_magic({reinterpret_cast<const char *>(image.data()), image.size()}) == llvm::file_magic::bitcode)
    return image;
  for (const ImagePair &pair : imagesOfProcess())
    if (pair.machineCode.data() == image.data())
      return pair.ir;
  return std::nullopt;
}

/// A HIP device is also shown the image itself, so that it can choose among those for several GPUs. A compressed one is
/// not yet unpacked then.
bool isForOtherGpu(const ur_device_binary_t &image) {
  const auto *bytes = static_cast<const std::pair<const std::byte *, size_t> *>(image.pNext);
  const std::optional ir = bytes ? irOf({bytes->first, bytes->second}) : std::nullopt;
  if (!ir)
    return false;
  llvm::LLVMContext context;
  const std::optional<Gpu> gpu = gpuOf(*openEmbeddedIr(*ir, context));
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
  const std::string_view target = wantedTarget();
  std::vector<uint32_t> candidates;
  for (uint32_t index = 0; index < images.size(); ++index)
    if (images[index].pDeviceTargetSpec == target)
      candidates.push_back(index);
  // If none fits, to load the last says what is wrong.
  for (const uint32_t index : candidates)
    if (index == candidates.back() || !isForOtherGpu(images[index]))
      return index;
  reportUnfitLibraries(theGpu());
  return std::nullopt;
}

std::span<const std::byte> codeOf(std::span<const std::byte> image) {
  if (const std::optional ir = irOf(image))
    return *ir;
  throw Error("beside code for the other vendor, kernels need -fsycl-embed-ir, and no --offload-compress");
}

} // namespace libspirv::adapter
