#include "harness/stand-in/State.h"

#include <sys/mman.h>

using namespace stand_in;

struct CUmemPoolHandle_st : Object {
  explicit CUmemPoolHandle_st(CUcontext gpu) : Object("pool", gpu) {}

  std::set<CUcontext> peers;
  uint64_t threshold = 0, used = 0, mostUsed = 0;
};

namespace {

enum class Kind { Device, Host, Managed, Variable };

struct Block {
  size_t bytes;
  Kind kind;
  CUcontext gpu;
  CUmemoryPool pool = nullptr;
  /// What is allocated in a stream is not there before the stream has come so far.
  bool isThere = true;
};

/// By address, highest first.
std::map<CUdeviceptr, Block, std::greater<>> blocks;

/// Addresses are not used again.
struct Arena {
  static constexpr size_t Bytes = size_t{64} << 30, Page = 4096;

  std::byte *start = static_cast<std::byte *>(
      mmap(nullptr, Bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
  size_t used = 0;
} deviceArena, hostArena;

void *pointerOf(CUdeviceptr address) { return reinterpret_cast<void *>(address); }

CUdeviceptr allocate(size_t bytes, Kind kind, CUmemoryPool pool = nullptr) {
  require(bytes != 0, "an allocation must not be empty");
  CUcontext gpu = pool ? pool->gpu : current();
  if (bytes > MemoryBytes - gpu->usedBytes)
    throw Failure{CUDA_ERROR_OUT_OF_MEMORY};
  Arena &arena = kind == Kind::Device ? deviceArena : hostArena;
  // Aligned as little as the manuals allow, and not zeroed.
  std::byte *start = arena.start + arena.used + 256;
  arena.used += device::roundUp(bytes + 256, Arena::Page);
  require(arena.used <= Arena::Bytes, "the stand-in must have addresses left");
  openDeviceMemory(true);
  std::memset(start, 0xCD, std::min<size_t>(bytes, 1 << 24));
  openDeviceMemory(false);
  gpu->usedBytes += bytes;
  if (pool)
    pool->mostUsed = std::max(pool->mostUsed, pool->used += bytes);
  return blocks.try_emplace(reinterpret_cast<CUdeviceptr>(start), bytes, kind, gpu, pool, !pool).first->first;
}

void release(CUdeviceptr address) {
  const Block block = blocks.extract(address).mapped();
  block.gpu->usedBytes -= block.bytes;
  if (block.pool)
    block.pool->used -= block.bytes;
  madvise(pointerOf(address - 256), block.bytes + 256, MADV_DONTNEED);
}

void releaseNow(CUdeviceptr address, bool isOfHost) {
  require(blocks.contains(address) && (blocks[address].kind == Kind::Host) == isOfHost,
          "the address must come from the matching allocation");
  require(!isNeeded(pointerOf(address), blocks[address].bytes), "memory that is freed must not be in use");
  release(address);
}

/// Null for the program's own memory.
const Block *blockOf(CUdeviceptr address, size_t bytes) {
  const auto found = blocks.lower_bound(address);
  if (found != blocks.end() && address - found->first < found->second.bytes) {
    require(address - found->first + bytes <= found->second.bytes, "a range must lie in one allocation");
    return &found->second;
  }
  for (const Arena *arena : {&deviceArena, &hostArena})
    require(address - reinterpret_cast<CUdeviceptr>(arena->start) >= Arena::Bytes, "memory must not have been freed");
  return nullptr;
}

void requireThere(CUdeviceptr address, size_t bytes) {
  const Block *block = blockOf(address, bytes);
  require(!block || block->isThere, "memory from a pool must be used after its allocation, in stream order");
}

/// One end of a CUDA_MEMCPY3D.
struct End {
  [[nodiscard]] size_t reach(device::Extent extent) const {
    return ((extent.slices - 1) * rows + extent.rows - 1) * pitch + extent.bytes;
  }

  [[nodiscard]] device::Place place(device::Extent extent) const {
    if (type == CU_MEMORYTYPE_ARRAY) {
      device::Image &image = imageOf(array);
      require((x | extent.bytes) % image.format.texelBytes() == 0, "a copy must be of whole texels");
      const bool hasLayersAsRows = isOfHip && image.format.geometry == device::Geometry::LineArray;
      require(!hasLayersAsRows || (z == 0 && extent.rows * extent.slices == 1), "HIP has a 1D array's layers as rows");
      return {image,
              {unsigned(x / image.format.texelBytes()), hasLayersAsRows ? 0 : unsigned(y),
               unsigned(hasLayersAsRows ? y : z)}};
    }
    require((type == CU_MEMORYTYPE_UNIFIED || (type == CU_MEMORYTYPE_DEVICE && blockOf(address, 1))) && x + y + z == 0,
            "the stand-in must know the kind of memory");
    require(pitch <= INT32_MAX && (pitch >= extent.bytes || (pitch == 0 && extent.rows * extent.slices == 1)),
            "a pitch must hold a row, and not be too large");
    require(extent.slices == 1 || rows >= extent.rows, "a slice must hold its rows");
    blockOf(address, reach(extent));
    return {pointerOf(address), pitch, pitch * rows};
  }

  [[nodiscard]] const void *needed() const { return type == CU_MEMORYTYPE_ARRAY ? array : pointerOf(address); }

  size_t x, y, z;
  CUmemorytype type;
  CUdeviceptr address;
  CUarray array;
  size_t pitch, rows;
  bool isOfHip = isHip();
};

CUresult setAsync(const char *function, CUdeviceptr to, unsigned value, unsigned width, size_t count, CUstream stream) {
  return serve(function, [&] { submit(stream, memsetAction(to, value, width, count)); });
}

uint64_t &attributeOf(CUmemoryPool pool, CUmemPool_attribute which) {
  require(which >= CU_MEMPOOL_ATTR_RELEASE_THRESHOLD && which <= CU_MEMPOOL_ATTR_USED_MEM_HIGH,
          "the attribute must be known");
  const bool isCurrent = which == CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT || which == CU_MEMPOOL_ATTR_USED_MEM_CURRENT;
  return which == CU_MEMPOOL_ATTR_RELEASE_THRESHOLD ? live(pool).threshold
         : isCurrent                                ? live(pool).used
                                                    : live(pool).mostUsed;
}

void requireManaged(CUdeviceptr address, size_t bytes) {
  const Block *block = blockOf(address, bytes);
  require(bytes != 0 && block && block->kind == Kind::Managed, "a hint must be about managed memory");
}

} // namespace

namespace stand_in {

void openDeviceMemory(bool isOpen) {
  mprotect(deviceArena.start, Arena::Bytes, isOpen ? PROT_READ | PROT_WRITE : PROT_NONE);
}

void addVariable(CUcontext gpu, std::span<std::byte> variable) {
  blocks.try_emplace(reinterpret_cast<CUdeviceptr>(variable.data()), variable.size(), Kind::Variable, gpu);
}

void removeVariable(std::span<std::byte> variable) { blocks.erase(reinterpret_cast<CUdeviceptr>(variable.data())); }

std::span<const std::byte> allocationAround(const void *address) {
  const auto found = blocks.lower_bound(reinterpret_cast<CUdeviceptr>(address));
  return {static_cast<const std::byte *>(pointerOf(found->first)), found->second.bytes};
}

bool isInAllocation(const void *pointer, size_t bytes) {
  const auto address = reinterpret_cast<CUdeviceptr>(pointer);
  const auto found = blocks.lower_bound(address);
  return found != blocks.end() && address - found->first + bytes <= found->second.bytes;
}

void requireReachable(CUcontext gpu, const void *address) {
  const Block *block = isInAllocation(address) ? blockOf(reinterpret_cast<CUdeviceptr>(address), 1) : nullptr;
  if (!block || !block->isThere ||
      (block->kind == Kind::Device && block->gpu != gpu &&
       !(block->pool ? block->pool->peers.contains(gpu) : gpu->peers.contains(block->gpu))))
    throw device::Fault("out of reach");
}

std::optional<device::Whereabouts> whereaboutsOf(const void *address) {
  if (!isInAllocation(address))
    return std::nullopt;
  using enum device::MemoryKind;
  const Block &block = *blockOf(reinterpret_cast<CUdeviceptr>(address), 1);
  return device::Whereabouts{block.kind == Kind::Managed ? Shared
                             : block.kind == Kind::Host  ? Host
                                                         : Device,
                             block.gpu->ordinal};
}

size_t liveAllocations() { return blocks.size(); }

/// Even the program's own memory is read and written only when the copy runs, which the manuals allow.
Action copyAction(CUdeviceptr to, CUdeviceptr from, size_t bytes) {
  require(to + bytes <= from || from + bytes <= to, "the ends of a copy must not overlap");
  blockOf(to, bytes), blockOf(from, bytes);
  return {[=] {
            requireThere(to, bytes), requireThere(from, bytes);
            std::memcpy(pointerOf(to), pointerOf(from), bytes);
          },
          {pointerOf(to), pointerOf(from)}};
}

Action copyAction(const CUDA_MEMCPY3D &it) {
  const device::Extent extent{it.WidthInBytes, it.Height, it.Depth};
  require(it.srcLOD + it.dstLOD == 0 && !it.reserved0 && !it.reserved1, "the reserved fields must be 0");
  require(extent.bytes * extent.rows * extent.slices != 0, "a copy must not be empty");
  const End from{it.srcXInBytes, it.srcY,     it.srcZ,     it.srcMemoryType,
                 it.srcDevice,   it.srcArray, it.srcPitch, it.srcHeight},
      to{it.dstXInBytes, it.dstY, it.dstZ, it.dstMemoryType, it.dstDevice, it.dstArray, it.dstPitch, it.dstHeight};
  std::ignore = std::pair(to.place(extent), from.place(extent));
  return {[=, gpu = current()] { gpu->simulator().copy(to.place(extent), from.place(extent), extent); },
          {to.needed(), from.needed()}};
}

Action memsetAction(CUdeviceptr to, unsigned value, unsigned elementBytes, size_t count) {
  require(std::has_single_bit(elementBytes) && elementBytes <= 4 && to % elementBytes == 0, "elements must be aligned");
  require(count != 0 && blockOf(to, count * elementBytes), "a memset must be of the driver's memory");
  return {[=] {
            requireThere(to, count * elementBytes);
            for (size_t index = 0; index < count; ++index)
              std::memcpy(pointerOf(to + index * elementBytes), &value, elementBytes);
          },
          {pointerOf(to)}};
}

} // namespace stand_in

CUresult cuMemGetInfo(size_t *free, size_t *total) {
  return serve(__func__, [&] { *free = MemoryBytes - current()->usedBytes, *total = MemoryBytes; });
}

CUresult cuMemAlloc(CUdeviceptr *address, size_t bytes) {
  return serve(__func__, [&] { *address = allocate(bytes, Kind::Device); });
}

CUresult cuMemAllocManaged(CUdeviceptr *address, size_t bytes, unsigned flags) {
  return serve(__func__, [&] {
    require(flags == CU_MEM_ATTACH_GLOBAL, "every stream must be allowed the memory");
    *address = allocate(bytes, Kind::Managed);
  });
}

CUresult cuMemHostAlloc(void **address, size_t bytes, unsigned flags) {
  return serve(__func__, [&] {
    require(flags == (CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP), "every GPU must be allowed the memory");
    *address = pointerOf(allocate(bytes, Kind::Host));
  });
}

CUresult cuMemFree(CUdeviceptr address) {
  return serve(__func__, [&] { releaseNow(address, false); });
}

CUresult cuMemFreeHost(void *address) {
  return serve(__func__, [&] { releaseNow(reinterpret_cast<CUdeviceptr>(address), true); });
}

CUresult cuMemcpyAsync(CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream stream) {
  return serve(__func__, [&] { submit(stream, copyAction(to, from, bytes)); });
}

CUresult cuMemcpy3DAsync(const CUDA_MEMCPY3D *copy, CUstream stream) {
  return serve(__func__, [&] { submit(stream, copyAction(*copy)); });
}

CUresult cuMemsetD8Async(CUdeviceptr to, unsigned char value, size_t count, CUstream stream) {
  return setAsync(__func__, to, value, 1, count, stream);
}

CUresult cuMemsetD16Async(CUdeviceptr to, unsigned short value, size_t count, CUstream stream) {
  return setAsync(__func__, to, value, 2, count, stream);
}

CUresult cuMemsetD32Async(CUdeviceptr to, unsigned value, size_t count, CUstream stream) {
  return setAsync(__func__, to, value, 4, count, stream);
}

CUresult cuMemPrefetchAsync(CUdeviceptr address, size_t bytes, CUdevice device, CUstream stream) {
  return serve(__func__, [&] { requireManaged(address, bytes), gpuAt(device), submit(stream, {}); });
}

CUresult cuMemAdvise(CUdeviceptr address, size_t bytes, CUmem_advise advice, CUdevice device) {
  return serve(__func__, [&] {
    requireManaged(address, bytes);
    require(advice >= CU_MEM_ADVISE_SET_READ_MOSTLY && advice <= CU_MEM_ADVISE_UNSET_ACCESSED_BY,
            "the advice must be known");
    gpuAt(device == CU_DEVICE_CPU ? 0 : device);
  });
}

CUresult cuDeviceGetDefaultMemPool(CUmemoryPool *pool, CUdevice device) {
  return serve(__func__, [&] {
    CUmemoryPool &usual = gpuAt(device)->defaultPool;
    *pool = usual ? usual : usual = new CUmemPoolHandle_st(gpuAt(device));
  });
}

CUresult cuMemPoolCreate(CUmemoryPool *pool, const CUmemPoolProps *it) {
  return serve(__func__, [&] {
    require(it->allocType == CU_MEM_ALLOCATION_TYPE_PINNED && it->location.type == CU_MEM_LOCATION_TYPE_DEVICE &&
                it->usage == 0 && it->maxSize == 0 && std::ranges::max(it->reserved) == 0,
            "a pool must be of device memory");
    *pool = new CUmemPoolHandle_st(gpuAt(it->location.id));
  });
}

CUresult cuMemPoolDestroy(CUmemoryPool pool) {
  return serve(__func__, [&] {
    require(pool != live(pool).gpu->defaultPool, "the default pool must not be destroyed");
    destroy(*pool);
  });
}

CUresult cuMemPoolGetAttribute(CUmemoryPool pool, CUmemPool_attribute which, void *value) {
  return serve(__func__, [&] { *static_cast<cuuint64_t *>(value) = attributeOf(pool, which); });
}

CUresult cuMemPoolSetAttribute(CUmemoryPool pool, CUmemPool_attribute which, void *value) {
  return serve(__func__, [&] {
    const cuuint64_t bytes = *static_cast<cuuint64_t *>(value);
    require(which == CU_MEMPOOL_ATTR_RELEASE_THRESHOLD || bytes == 0, "a high-water mark can only be reset");
    attributeOf(pool, which) = which == CU_MEMPOOL_ATTR_RELEASE_THRESHOLD ? bytes : pool->used;
  });
}

CUresult cuMemPoolSetAccess(CUmemoryPool pool, const CUmemAccessDesc *it, size_t count) {
  return serve(__func__, [&] {
    require(count == 1 && it->location.type == CU_MEM_LOCATION_TYPE_DEVICE && gpuAt(it->location.id) != live(pool).gpu,
            "the access must be a peer's");
    if (it->flags == CU_MEM_ACCESS_FLAGS_PROT_READWRITE)
      pool->peers.insert(gpuAt(it->location.id));
    else
      pool->peers.erase(gpuAt(it->location.id));
  });
}

CUresult cuPointerGetAttributes(unsigned count, CUpointer_attribute *names, void **values, CUdeviceptr address) {
  return serve(__func__, [&] {
    using enum device::MemoryKind;
    const std::optional<device::Whereabouts> it = whereaboutsOf(pointerOf(address));
    const std::map<CUpointer_attribute, int> all = {{CU_POINTER_ATTRIBUTE_MEMORY_TYPE, !it ? 0
                                                                                       : it->kind == Host
                                                                                           ? CU_MEMORYTYPE_HOST
                                                                                           : CU_MEMORYTYPE_DEVICE},
                                                    {CU_POINTER_ATTRIBUTE_IS_MANAGED, it && it->kind == Shared},
                                                    {CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, it ? it->device : -2}};
    for (unsigned index = 0; index < count; ++index)
      *static_cast<int *>(values[index]) = all.at(names[index]);
  });
}

CUresult cuMemAllocFromPoolAsync(CUdeviceptr *result, size_t bytes, CUmemoryPool pool, CUstream stream) {
  return serve(__func__, [&] {
    streamOf(stream);
    const CUdeviceptr address = *result = allocate(bytes, Kind::Device, &live(pool));
    submit(stream, {[=] { blocks.at(address).isThere = true; }, {pointerOf(address)}});
  });
}

CUresult cuMemFreeAsync(CUdeviceptr address, CUstream stream) {
  return serve(__func__, [&] {
    require(blocks.contains(address) && blocks[address].kind == Kind::Device, "the address must be of device memory");
    submit(stream, {[=] { requireThere(address, 1), release(address); }, {pointerOf(address)}});
  });
}
