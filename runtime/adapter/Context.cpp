#include "runtime/adapter/Platform.h"

using namespace libspirv::adapter;

ur_context_handle_t_::~ur_context_handle_t_() {
  for (const auto &[deleter, data] : deleters)
    deleter(data);
}

ur_device_handle_t ur_context_handle_t_::deviceInUse() const {
  const auto started = std::ranges::find_if(devices, [](ur_device_handle_t it) { return it->device->isStarted(); });
  return started == devices.end() ? devices.front() : *started;
}

ur_result_t urContextCreate(uint32_t count, const ur_device_handle_t *devices, const ur_context_properties_t *,
                            ur_context_handle_t *context) {
  return deliver(context, new ur_context_handle_t_({devices, count}));
}

ur_result_t urContextRetain(ur_context_handle_t context) { return retain(context); }
ur_result_t urContextRelease(ur_context_handle_t context) { return release(context); }

ur_result_t urContextSetExtendedDeleter(ur_context_handle_t context, ur_context_extended_deleter_t deleter,
                                        void *data) {
  const std::scoped_lock guard(context->lock);
  context->deleters.emplace_back(deleter, data);
  return UR_RESULT_SUCCESS;
}

ur_result_t urContextGetInfo(ur_context_handle_t context, ur_context_info_t name, size_t capacity, void *value,
                             size_t *size) {
  // As under CUDA and HIP, DPC++ then fills rectangles with a kernel.
  return Reply{capacity, value, size}(name, {{UR_CONTEXT_INFO_NUM_DEVICES, uint32_t(context->devices.size())},
                                             {UR_CONTEXT_INFO_DEVICES, context->devices},
                                             {UR_CONTEXT_INFO_REFERENCE_COUNT, context->references},
                                             {UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT, true},
                                             {UR_CONTEXT_INFO_USM_FILL2D_SUPPORT, false}});
}
