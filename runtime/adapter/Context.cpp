#include "runtime/adapter/Platform.h"

using namespace libspirv::adapter;

ur_result_t urContextCreate(uint32_t, const ur_device_handle_t *, const ur_context_properties_t *,
                            ur_context_handle_t *context) {
  return deliver(context, new ur_context_handle_t_);
}

ur_result_t urContextRetain(ur_context_handle_t context) { return retain(context); }
ur_result_t urContextRelease(ur_context_handle_t context) { return release(context); }

ur_result_t urContextGetInfo(ur_context_handle_t context, ur_context_info_t name, size_t capacity, void *value,
                             size_t *size) {
  // As under CUDA and HIP, DPC++ then fills rectangles with a kernel.
  return Reply{capacity, value, size}(name, {{UR_CONTEXT_INFO_NUM_DEVICES, 1U},
                                             {UR_CONTEXT_INFO_DEVICES, theDeviceHandle()},
                                             {UR_CONTEXT_INFO_REFERENCE_COUNT, context->references},
                                             {UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT, true},
                                             {UR_CONTEXT_INFO_USM_FILL2D_SUPPORT, false}});
}
