#include "harness/stand-in/State.h"

using namespace stand_in;

namespace {

std::array<bool, 2> areInitialized{};

CUcontext initializedGpu(int ordinal) {
  require(areInitialized[isHip()], "the driver must be initialised");
  return gpuAt(ordinal);
}

/// No two are equal, so that a test can tell whether the right one was asked for.
int attributeOf(CUcontext gpu, CUdevice_attribute which) {
  const std::map<CUdevice_attribute, size_t> values = {
      {CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, gpu->model.version / 10},
      {CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, gpu->model.version % 10},
      {CU_DEVICE_ATTRIBUTE_WARP_SIZE, gpu->model.lanes},
      {CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, 4},
      {CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN, gpu->model.localBytes()},
      {CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE, 50 << 20},
      {CU_DEVICE_ATTRIBUTE_CLOCK_RATE, 1'980'000},
      {CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE, 2'619'000},
      {CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH, 5120},
      {CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK, 65536},
      {CU_DEVICE_ATTRIBUTE_ECC_ENABLED, 0},
      {CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY, 1},
      {CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS, 1},
      // An old GPU lacks these.
      {CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH, gpu->model.version >= 60},
      {CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED, gpu->model.version >= 60}};
  require(values.contains(which), "the stand-in must know the attribute");
  return int(values.at(which));
}

bool arePeers(CUcontext one, CUcontext other) { return one != other && one->model.processor == other->model.processor; }

} // namespace

CUresult cuGetErrorName(CUresult error, const char **name) {
  static const std::map<CUresult, const char *> Names = {{CUDA_ERROR_UNKNOWN, "CUDA_ERROR_UNKNOWN"},
                                                         {CUDA_ERROR_OUT_OF_MEMORY, "CUDA_ERROR_OUT_OF_MEMORY"},
                                                         {CUDA_ERROR_ILLEGAL_ADDRESS, "CUDA_ERROR_ILLEGAL_ADDRESS"}};
  *name = Names.contains(error) ? Names.at(error) : nullptr;
  return *name ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuInit(unsigned flags) {
  return serve(__func__, [&] {
    require(flags == 0, "the flags must be 0");
    if (gpus().empty())
      throw Failure{CUDA_ERROR_NO_DEVICE};
    areInitialized[isHip()] = true;
  });
}

CUresult cuDriverGetVersion(int *version) {
  return serve(__func__, [&] { *version = isHip() ? 60'342'134 : 12040; });
}

CUresult cuDeviceGetCount(int *count) {
  return serve(__func__, [&] { initializedGpu(0), *count = int(gpus().size()); });
}

CUresult cuDeviceGet(CUdevice *device, int ordinal) {
  return serve(__func__, [&] { *device = initializedGpu(ordinal)->ordinal; });
}

CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute which, CUdevice device) {
  return serve(__func__, [&] { *value = attributeOf(initializedGpu(device), which); });
}

CUresult cuDeviceGetName(char *name, int size, CUdevice device) {
  return serve(__func__, [&] { std::snprintf(name, size, "stand-in %d", initializedGpu(device)->ordinal); });
}

CUresult cuDeviceGetPCIBusId(char *address, int size, CUdevice device) {
  return serve(__func__, [&] { std::snprintf(address, size, "0000:1%d:00.0", initializedGpu(device)->ordinal); });
}

CUresult cuDeviceGetUuid_v2(CUuuid *uuid, CUdevice device) {
  return serve(__func__, [&] { std::ranges::fill(uuid->bytes, char(initializedGpu(device)->ordinal + 1)); });
}

CUresult cuDeviceTotalMem(size_t *bytes, CUdevice device) {
  return serve(__func__, [&] { initializedGpu(device), *bytes = MemoryBytes; });
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device) {
  return serve(__func__, [&] { (*context = initializedGpu(device))->isRetained = true; });
}

CUresult cuCtxSetCurrent(CUcontext context) {
  return serve(__func__, [&] {
    require(!context || (std::ranges::count(gpus(), context) && (context->isRetained || isHip())),
            "a context must be live");
    currentSlot() = context;
  });
}

CUresult cuCtxGetCurrent(CUcontext *context) {
  return serve(__func__, [&] { *context = currentSlot(); });
}

CUresult cuCtxGetDevice(CUdevice *device) {
  return serve(__func__, [&] { *device = current()->ordinal; });
}

CUresult cuDeviceCanAccessPeer(int *can, CUdevice device, CUdevice peer) {
  return serve(__func__, [&] { *can = arePeers(initializedGpu(device), gpuAt(peer)); });
}

CUresult cuDeviceGetP2PAttribute(int *value, CUdevice_P2PAttribute which, CUdevice device, CUdevice peer) {
  return serve(__func__, [&] {
    require(device != peer && which == CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED,
            "it must be about a peer's atomics");
    *value = 0;
  });
}

CUresult cuCtxEnablePeerAccess(CUcontext peer, unsigned flags) {
  return serve(__func__, [&] {
    require(flags == 0 && arePeers(current(), peer), "the devices must be peers");
    if (!current()->peers.insert(peer).second)
      throw Failure{CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED};
  });
}

CUresult cuCtxDisablePeerAccess(CUcontext peer) {
  return serve(__func__, [&] {
    if (current()->peers.erase(peer) == 0)
      throw Failure{CUDA_ERROR_PEER_ACCESS_NOT_ENABLED};
  });
}
