#include "runtime/adapter/Platform.h"

#include "runtime/adapter/BackEnd.h"
#include "runtime/adapter/Reports.h"

#include <cstdio>

using namespace libspirv::adapter;

namespace {

struct LastError {
  ur_result_t result;
  /// Not a string, which would be gone when the program's static objects are destroyed.
  char *message;
};

thread_local LastError lastError;

ur_adapter_handle_t theAdapter() {
  static ur_adapter_handle_t_ adapter;
  return &adapter;
}

template <typename Handle>
ur_result_t list(const std::vector<Handle> &all, uint32_t capacity, Handle *handles, uint32_t *count) {
  std::copy_n(all.begin(), handles ? std::min<size_t>(capacity, all.size()) : 0, handles);
  return deliver(count, all.size());
}

} // namespace

namespace libspirv::adapter {

ur_platform_handle_t thePlatform() {
  static ur_platform_handle_t_ platform;
  return &platform;
}

const std::vector<ur_device_handle_t> &theDevices() {
  static const std::vector<ur_device_handle_t> Handles = [] {
    std::vector<ur_device_handle_t> handles;
    try {
      for (const std::shared_ptr<StreamingDevice> &device : openDevices())
        handles.push_back(new ur_device_handle_t_{{}, device});
    } catch (const std::exception &error) {
      // An error from here would end DPC++'s search of all platforms.
      complain(error.what());
    }
    return handles;
  }();
  return Handles;
}

void complain(const std::string &problem, const char *severity) {
  std::fprintf(stderr, "%s: %s: %s\n", reports::areRead() ? "libspirv-run" : "libspirv", severity, problem.c_str());
}

ur_result_t reportAsLastError(ur_result_t result, const std::string &message) {
  std::free(lastError.message);
  lastError = {result, strdup(message.c_str())};
  return UR_RESULT_ERROR_ADAPTER_SPECIFIC;
}

} // namespace libspirv::adapter

ur_result_t urAdapterGet(uint32_t capacity, ur_adapter_handle_t *adapters, uint32_t *count) {
  return list({theAdapter()}, capacity, adapters, count);
}

ur_result_t urAdapterRetain(ur_adapter_handle_t) { return UR_RESULT_SUCCESS; }
ur_result_t urAdapterRelease(ur_adapter_handle_t) { return UR_RESULT_SUCCESS; }

// It has no log.
ur_result_t urAdapterSetLoggerCallback(ur_adapter_handle_t, ur_logger_callback_t, void *, ur_logger_level_t) {
  return UR_RESULT_SUCCESS;
}

ur_result_t urAdapterGetLastError(ur_adapter_handle_t, const char **message, int32_t *error) {
  *message = lastError.message;
  *error = lastError.result;
  // DPC++ puts this result at the head of its exception's message.
  return lastError.result;
}

ur_result_t urAdapterGetInfo(ur_adapter_handle_t, ur_adapter_info_t name, size_t capacity, void *value, size_t *size) {
  return Reply{capacity, value, size}(
      name,
      {{UR_ADAPTER_INFO_BACKEND, backend()}, {UR_ADAPTER_INFO_REFERENCE_COUNT, 1U}, {UR_ADAPTER_INFO_VERSION, 1U}});
}

ur_result_t urPlatformGet(ur_adapter_handle_t, uint32_t capacity, ur_platform_handle_t *platforms, uint32_t *count) {
  return list(std::vector(theDevices().empty() ? 0 : 1, thePlatform()), capacity, platforms, count);
}

ur_result_t urPlatformGetInfo(ur_platform_handle_t, ur_platform_info_t name, size_t capacity, void *value,
                              size_t *size) {
  // Programs look for these names, which are those of DPC++'s own adapters.
  const Gpu &gpu = theDevices().front()->gpu;
  return Reply{capacity, value,
               size}(name, {{UR_PLATFORM_INFO_NAME, gpu.isNvidia() ? "NVIDIA CUDA BACKEND" : "AMD HIP BACKEND"},
                            {UR_PLATFORM_INFO_VENDOR_NAME, vendorName(gpu)},
                            {UR_PLATFORM_INFO_VERSION, "libspirv " LIBSPIRV_VERSION},
                            {UR_PLATFORM_INFO_EXTENSIONS, ""},
                            {UR_PLATFORM_INFO_PROFILE, "FULL PROFILE"},
                            {UR_PLATFORM_INFO_BACKEND, backend()},
                            {UR_PLATFORM_INFO_ADAPTER, theAdapter()}});
}

ur_result_t urPlatformGetApiVersion(ur_platform_handle_t, ur_api_version_t *version) {
  return deliver(version, UR_API_VERSION_CURRENT);
}

ur_result_t urPlatformGetBackendOption(ur_platform_handle_t, const char *, const char **option) {
  return deliver(option, "");
}

ur_result_t urDeviceGet(ur_platform_handle_t, ur_device_type_t type, uint32_t capacity, ur_device_handle_t *devices,
                        uint32_t *count) {
  const bool matches = type == UR_DEVICE_TYPE_DEFAULT || type == UR_DEVICE_TYPE_ALL || type == UR_DEVICE_TYPE_GPU;
  return list(matches ? theDevices() : std::vector<ur_device_handle_t>(), capacity, devices, count);
}

ur_result_t urDeviceRetain(ur_device_handle_t) { return UR_RESULT_SUCCESS; }
ur_result_t urDeviceRelease(ur_device_handle_t) { return UR_RESULT_SUCCESS; }

ur_result_t urDeviceSelectBinary(ur_device_handle_t device, const ur_device_binary_t *images, uint32_t count,
                                 uint32_t *chosen) {
  const std::optional<uint32_t> index = chooseImage(device->gpu, {images, count});
  return index ? deliver(chosen, *index) : UR_RESULT_ERROR_INVALID_BINARY;
}

ur_result_t urDeviceGetGlobalTimestamps(ur_device_handle_t, uint64_t *device, uint64_t *host) {
  const uint64_t time = now();
  deliver(device, time);
  return deliver(host, time);
}
