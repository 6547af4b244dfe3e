// There is one adapter, with one platform, which has all of a vendor's GPUs.

#pragma once

#include "runtime/adapter/Object.h"

#include <mutex>

struct ur_adapter_handle_t_ : libspirv::adapter::Object {};
struct ur_platform_handle_t_ : libspirv::adapter::Object {};

struct ur_device_handle_t_ : libspirv::adapter::Object {
  const std::shared_ptr<libspirv::device::StreamingDevice> device;
  const libspirv::device::Device::Properties &properties = device->properties();
  const libspirv::device::Gpu &gpu = properties.gpu;
};

struct ur_context_handle_t_ : libspirv::adapter::Object {
  explicit ur_context_handle_t_(std::span<const ur_device_handle_t> devices)
      : devices(devices.begin(), devices.end()) {}
  ur_context_handle_t_(const ur_context_handle_t_ &) = delete;
  ~ur_context_handle_t_();

  /// For what needs any one of the devices. To start a GPU takes some of its memory, so it prefers one that has started.
  [[nodiscard]] ur_device_handle_t deviceInUse() const;

  const std::vector<ur_device_handle_t> devices;
  std::mutex lock;
  /// With these, libraries such as oneMath end what they keep for the context.
  std::vector<std::pair<ur_context_extended_deleter_t, void *>> deleters;
};

namespace libspirv::adapter {

using Properties = Device::Properties;

ur_platform_handle_t thePlatform();
const std::vector<ur_device_handle_t> &theDevices();
inline const char *vendorName(const Gpu &gpu) { return gpu.isNvidia() ? "NVIDIA Corporation" : "AMD Corporation"; }

/// What urAdapterGetLastError is to say to this thread.
ur_result_t reportAsLastError(ur_result_t result, const std::string &message);

} // namespace libspirv::adapter
