// HIP, in terms of the stand-in's CUDA. No package has HIP's headers, so the structures are the adapter's own, which
// test/runtime/gpu/abi.cpp holds against the headers where those are at hand.

#include "harness/stand-in/State.h"
#include "runtime/vendor/HipAbi.h"

using namespace stand_in;
namespace hip = libspirv::vendor::hip;

#undef cuEventElapsedTime
// NOLINTNEXTLINE(readability-redundant-declaration): only some releases of cuda.h have it.
extern "C" CUresult cuEventElapsedTime(float *, CUevent, CUevent);

namespace {

template <size_t Length> struct Name {
  constexpr Name(const char (&name)[Length]) { std::copy_n(name, Length, text); }

  char text[Length];
};

template <Name HipName, auto Function, typename... Parameters> CUresult forward(Parameters... arguments) {
  return asHip(HipName.text, [&] { return Function(arguments...); });
}

template <Name HipName, auto Function, typename... Parameters> auto forwarderOf(CUresult (*)(Parameters...)) {
  return &forward<HipName, Function, Parameters...>;
}

CUdeviceptr addressOf(const void *pointer) { return reinterpret_cast<CUdeviceptr>(pointer); }

CUDA_MEMCPY3D copyOf(const hip::Copy &it) {
  const auto typeOf = [](hip::MemoryType type) {
    require(type == hip::MemoryType::Array || type == hip::MemoryType::Unified, "the kind of memory must be known");
    return type == hip::MemoryType::Array ? CU_MEMORYTYPE_ARRAY : CU_MEMORYTYPE_UNIFIED;
  };
  const auto &[from, to, extent] = it;
  return {from.xBytes,
          from.y,
          from.z,
          from.level,
          typeOf(from.type),
          nullptr,
          addressOf(from.address),
          reinterpret_cast<CUarray>(from.array),
          nullptr,
          from.pitch,
          from.rows,
          to.xBytes,
          to.y,
          to.z,
          to.level,
          typeOf(to.type),
          nullptr,
          addressOf(to.address),
          reinterpret_cast<CUarray>(to.array),
          nullptr,
          to.pitch,
          to.rows,
          extent.bytes,
          extent.rows,
          extent.slices};
}

CUresult addCopy(CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t count, const hip::CopyNode &it) {
  require(it.direction == hip::AnyDirection && !it.from.array && !it.to.array, "the stand-in copies between addresses");
  const auto endOf = [](const hip::CopyNode::End &end) -> hip::Copy::End {
    return {end.x, end.y, end.z, 0, hip::MemoryType::Unified, nullptr, end.address, nullptr, end.pitch, end.rows};
  };
  const CUDA_MEMCPY3D copy = copyOf({endOf(it.from), endOf(it.to), it.extent});
  return cuGraphAddMemcpyNode(node, graph, after, count, &copy, nullptr);
}

CUDA_KERNEL_NODE_PARAMS launchOf(const hip::KernelNode &it) {
  return {reinterpret_cast<CUfunction>(it.function),
          it.groups.x,
          it.groups.y,
          it.groups.z,
          it.groupSize.x,
          it.groupSize.y,
          it.groupSize.z,
          it.localBytes,
          it.arguments,
          it.extra,
          nullptr,
          nullptr};
}

CUresult getAttribute(int *value, int which, int device) {
  constexpr auto &Of = hip::Attributes;
  const std::map<int, CUdevice_attribute> names = {
      {hip::Lanes, CU_DEVICE_ATTRIBUTE_WARP_SIZE},
      {Of.computeUnits, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT},
      {Of.localBytes, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN},
      {Of.cacheBytes, CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE},
      {Of.kilohertz, CU_DEVICE_ATTRIBUTE_CLOCK_RATE},
      {Of.registers, CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK},
      {Of.correctsErrors, CU_DEVICE_ATTRIBUTE_ECC_ENABLED},
      {Of.launchesCooperatively, CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH},
      {Of.hasPools, CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED},
      {Of.hasSharedMemory, CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY},
      {Of.sharesConcurrently, CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS},
      {Of.memoryKilohertz, CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE},
      {Of.busBits, CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH}};
  return cuDeviceGetAttribute(value, names.at(which), device);
}

CUresult getProperties(hip::DeviceProperties *properties, int device) {
  return serve("", [&] {
    std::snprintf(properties->targetId, sizeof properties->targetId, "%s:sramecc+:xnack-",
                  gpuAt(device)->model.processor.c_str());
  });
}

CUresult getPeerAttribute(int *value, int which, int device, int peer) {
  require(which == hip::Attributes.peerAtomics, "the stand-in must know the attribute");
  return cuDeviceGetP2PAttribute(value, CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED, device, peer);
}

CUresult getPointerAttributes(hip::PointerAttributes *result, const void *address) {
  return serve("", [&] {
    using enum device::MemoryKind;
    if (const std::optional<device::Whereabouts> it = whereaboutsOf(address))
      *result = {it->kind == Host ? hip::MemoryType::Host : hip::MemoryType::Device,
                 it->device,
                 {},
                 {},
                 it->kind == Shared,
                 0};
  });
}

CUresult getLastError() { return CUDA_SUCCESS; }
CUresult setDevice(int device) { return cuCtxSetCurrent(gpuAt(device)); }
CUresult enablePeer(int peer, unsigned flags) { return cuCtxEnablePeerAccess(gpuAt(peer), flags); }
CUresult disablePeer(int peer) { return cuCtxDisablePeerAccess(gpuAt(peer)); }

CUresult getDeviceOfStream(CUstream stream, int *device) {
  return serve("", [&] { *device = streamOf(stream)->gpu->ordinal; });
}

CUresult copyBytes(void *to, const void *from, size_t bytes, int direction, CUstream stream) {
  require(direction == hip::AnyDirection, "the stand-in copies between addresses");
  return cuMemcpyAsync(addressOf(to), addressOf(from), bytes, stream);
}

CUresult copyRows(const hip::Copy *it, CUstream stream) {
  for (const void *address : {it->from.address, it->to.address})
    if (const std::optional memory = whereaboutsOf(address); memory && !it->from.array && !it->to.array)
      require(memory->device == streamOf(stream)->gpu->ordinal, "HIP copies another GPU's rectangle out of order");
  const CUDA_MEMCPY3D copy = copyOf(*it);
  return cuMemcpy3DAsync(&copy, stream);
}

CUresult addCopyOfRows(CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t count,
                       const hip::CopyNode *it) {
  return addCopy(node, graph, after, count, *it);
}

CUresult addCopyOfBytes(CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t count, void *to, void *from,
                        size_t bytes, int direction) {
  return addCopy(node, graph, after, count,
                 {{{}, 0, 0, 0, from, 0, 0, 1}, {{}, 0, 0, 0, to, 0, 0, 1}, {bytes}, direction});
}

CUresult addMemset(CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t count,
                   const hip::MemsetNode *it) {
  const CUDA_MEMSET_NODE_PARAMS memset{addressOf(it->to), it->pitch, it->value,
                                       it->elementBytes,  it->width, it->height};
  return cuGraphAddMemsetNode(node, graph, after, count, &memset, nullptr);
}

CUresult addKernel(CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t count,
                   const hip::KernelNode *it) {
  const CUDA_KERNEL_NODE_PARAMS launch = launchOf(*it);
  return cuGraphAddKernelNode(node, graph, after, count, &launch);
}

CUresult replaceKernel(CUgraphExec graph, CUgraphNode node, const hip::KernelNode *it) {
  const CUDA_KERNEL_NODE_PARAMS launch = launchOf(*it);
  return cuGraphExecKernelNodeSetParams(graph, node, &launch);
}

} // namespace

// Exports `function` under HIP's name, with whatever parameters it has.
#define HIP(name, function)                                                                                            \
  extern "C" auto *name##Resolver() { return forwarderOf<#name, function>(function); }                                 \
  extern "C" [[gnu::visibility("default"), gnu::ifunc(#name "Resolver")]] decltype(function)(name);

HIP(hipDrvGetErrorName, cuGetErrorName)
HIP(hipGetLastError, getLastError)
HIP(hipInit, cuInit)
HIP(hipRuntimeGetVersion, cuDriverGetVersion)
HIP(hipGetDeviceCount, cuDeviceGetCount)
HIP(hipDeviceGet, cuDeviceGet)
HIP(hipDeviceGetAttribute, getAttribute)
HIP(hipGetDevicePropertiesR0600, getProperties)
HIP(hipDeviceGetName, cuDeviceGetName)
HIP(hipDeviceGetPCIBusId, cuDeviceGetPCIBusId)
HIP(hipDeviceGetUuid, cuDeviceGetUuid_v2)
HIP(hipDeviceTotalMem, cuDeviceTotalMem)
HIP(hipDevicePrimaryCtxRetain, cuDevicePrimaryCtxRetain)
HIP(hipSetDevice, setDevice)
HIP(hipGetDevice, cuCtxGetDevice)
HIP(hipDeviceSynchronize, cuCtxSynchronize)
HIP(hipDeviceCanAccessPeer, cuDeviceCanAccessPeer)
HIP(hipDeviceGetP2PAttribute, getPeerAttribute)
HIP(hipDeviceEnablePeerAccess, enablePeer)
HIP(hipDeviceDisablePeerAccess, disablePeer)

HIP(hipMemGetInfo, cuMemGetInfo)
HIP(hipMalloc, cuMemAlloc)
HIP(hipMallocManaged, cuMemAllocManaged)
HIP(hipHostMalloc, cuMemHostAlloc)
HIP(hipFree, cuMemFree)
HIP(hipHostFree, cuMemFreeHost)
HIP(hipMemAdvise, cuMemAdvise)
HIP(hipMemPrefetchAsync, cuMemPrefetchAsync)
HIP(hipMemcpyAsync, copyBytes)
HIP(hipDrvMemcpy3DAsync, copyRows)
HIP(hipMemsetD8Async, cuMemsetD8Async)
HIP(hipMemsetD16Async, cuMemsetD16Async)
HIP(hipMemsetD32Async, cuMemsetD32Async)
HIP(hipDeviceGetDefaultMemPool, cuDeviceGetDefaultMemPool)
HIP(hipMemPoolCreate, cuMemPoolCreate)
HIP(hipMemPoolDestroy, cuMemPoolDestroy)
HIP(hipMemPoolGetAttribute, cuMemPoolGetAttribute)
HIP(hipMemPoolSetAttribute, cuMemPoolSetAttribute)
HIP(hipMemPoolSetAccess, cuMemPoolSetAccess)
HIP(hipPointerGetAttributes, getPointerAttributes)
HIP(hipMallocFromPoolAsync, cuMemAllocFromPoolAsync)
HIP(hipFreeAsync, cuMemFreeAsync)

HIP(hipDeviceGetStreamPriorityRange, cuCtxGetStreamPriorityRange)
HIP(hipStreamCreateWithPriority, cuStreamCreateWithPriority)
HIP(hipStreamDestroy, cuStreamDestroy)
HIP(hipStreamGetDevice, getDeviceOfStream)
HIP(hipStreamQuery, cuStreamQuery)
HIP(hipStreamSynchronize, cuStreamSynchronize)
HIP(hipStreamWaitEvent, cuStreamWaitEvent)
HIP(hipEventCreateWithFlags, cuEventCreate)
HIP(hipEventDestroy, cuEventDestroy)
HIP(hipEventRecord, cuEventRecord)
HIP(hipEventQuery, cuEventQuery)
HIP(hipEventSynchronize, cuEventSynchronize)
HIP(hipEventElapsedTime, cuEventElapsedTime)

HIP(hipModuleLoadDataEx, cuModuleLoadDataEx)
HIP(hipModuleUnload, cuModuleUnload)
HIP(hipModuleGetFunction, cuModuleGetFunction)
HIP(hipModuleGetGlobal, cuModuleGetGlobal)
HIP(hipFuncGetAttribute, cuFuncGetAttribute)
HIP(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor, cuOccupancyMaxActiveBlocksPerMultiprocessor)
HIP(hipModuleLaunchKernel, cuLaunchKernel)
HIP(hipModuleLaunchCooperativeKernel, cuLaunchCooperativeKernel)

HIP(hipGraphCreate, cuGraphCreate)
HIP(hipGraphDestroy, cuGraphDestroy)
HIP(hipGraphAddEmptyNode, cuGraphAddEmptyNode)
HIP(hipGraphAddChildGraphNode, cuGraphAddChildGraphNode)
HIP(hipGraphAddMemcpyNode, addCopyOfRows)
HIP(hipGraphAddMemcpyNode1D, addCopyOfBytes)
HIP(hipGraphAddMemsetNode, addMemset)
HIP(hipGraphAddKernelNode, addKernel)
HIP(hipGraphInstantiateWithFlags, cuGraphInstantiateWithFlags)
HIP(hipGraphExecKernelNodeSetParams, replaceKernel)
HIP(hipGraphExecDestroy, cuGraphExecDestroy)
HIP(hipGraphLaunch, cuGraphLaunch)

HIP(hipArray3DCreate, cuArray3DCreate)
HIP(hipArrayDestroy, cuArrayDestroy)
HIP(hipMipmappedArrayCreate, cuMipmappedArrayCreate)
HIP(hipMipmappedArrayDestroy, cuMipmappedArrayDestroy)
HIP(hipMipmappedArrayGetLevel, cuMipmappedArrayGetLevel)
HIP(hipTexObjectCreate, cuTexObjectCreate)
HIP(hipTexObjectDestroy, cuTexObjectDestroy)
HIP(hipCreateSurfaceObject, cuSurfObjectCreate)
HIP(hipDestroySurfaceObject, cuSurfObjectDestroy)
