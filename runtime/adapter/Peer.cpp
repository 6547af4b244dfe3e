// Copies between GPUs need none of this. It is for kernels that use another GPU's memory.

#include "runtime/adapter/Platform.h"

using namespace libspirv::adapter;

namespace {

ur_result_t setAccess(ur_device_handle_t device, ur_device_handle_t peer, bool isEnabled) {
  if (!device->device->accessTo(*peer->device).isPossible)
    throw Unsupported("peer access from ", device->properties.name, " to ", peer->properties.name, " is not supported");
  device->device->setAccessTo(*peer->device, isEnabled);
  return UR_RESULT_SUCCESS;
}

} // namespace

ur_result_t urUsmP2PEnablePeerAccessExp(ur_device_handle_t device, ur_device_handle_t peer) {
  return setAccess(device, peer, true);
}

ur_result_t urUsmP2PDisablePeerAccessExp(ur_device_handle_t device, ur_device_handle_t peer) {
  return setAccess(device, peer, false);
}

ur_result_t urUsmP2PPeerAccessGetInfoExp(ur_device_handle_t device, ur_device_handle_t peer, ur_exp_peer_info_t name,
                                         size_t capacity, void *value, size_t *size) {
  const StreamingDevice::PeerAccess access = device->device->accessTo(*peer->device);
  return Reply{capacity, value, size}(name, {{UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT, int{access.isPossible}},
                                             {UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT, int{access.hasAtomics}}});
}
