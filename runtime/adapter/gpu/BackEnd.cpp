#include "runtime/adapter/BackEnd.h"

#include "runtime/adapter/Reports.h"
#include "runtime/adapter/gpu/Registry.h"
#include "runtime/adapter/gpu/Vendor.h"
#include "runtime/vendor/Devices.h"

namespace libspirv::adapter {

ur_backend_t backend() { return TheVendor == Gpu::Vendor::Nvidia ? UR_BACKEND_CUDA : UR_BACKEND_HIP; }

std::vector<std::shared_ptr<StreamingDevice>> openDevices() try {
  std::vector<std::shared_ptr<StreamingDevice>> devices;
  std::vector<Gpu> gpus;
  for (std::unique_ptr<StreamingDevice> &device : vendor::openDevices(TheVendor))
    gpus.push_back(devices.emplace_back(std::move(device))->properties().gpu);
  registerImagesFor(gpus);
  return devices;
} catch (const vendor::Absent &) {
  // Under libspirv-run the user has asked for this vendor.
  if (reports::areRead())
    throw;
  return {};
}

std::optional<uint32_t> chooseImage(const Gpu &gpu, std::span<const ur_device_binary_t> images) {
  // The default selector prefers a device for which this finds something.
  if (isCodeOnlyForOthers(gpu))
    return std::nullopt;
  for (uint32_t index = 0; index < images.size(); ++index)
    if (images[index].pDeviceTargetSpec == ownTarget())
      return index;
  return std::nullopt;
}

} // namespace libspirv::adapter
