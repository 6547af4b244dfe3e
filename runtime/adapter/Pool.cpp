// Stream-ordered allocation. As in CUDA and HIP, it is of device memory only.

#include "runtime/adapter/Command.h"
#include "runtime/adapter/Usm.h"

using namespace libspirv::adapter;

struct ur_usm_pool_handle_t_ : Object {
  /// The drivers' own limits are missing before CUDA 12.2, and HIP holds the most that was ever used against its own.
  std::shared_ptr<void> claim(size_t bytes) {
    if (maxBytes == 0)
      return nullptr;
    const size_t before = claimed.fetch_add(std::min(bytes, maxBytes));
    std::shared_ptr<void> claim(
        nullptr, [pool = share(this), bytes](void *) { pool->claimed -= std::min(bytes, pool->maxBytes); });
    if (bytes > maxBytes || before > maxBytes - bytes)
      throw OutOfMemory("a pool of at most ", maxBytes, " bytes has no room for ", bytes, " more");
    return claim;
  }

  Pool &pool;
  /// Null for a device's default pool.
  std::shared_ptr<Pool> own = {};
  size_t maxBytes = 0;
  bool givesZeros = false;
  std::atomic<size_t> claimed = 0;
};

namespace {

Pool::Figure figureOf(ur_usm_pool_info_t name) {
  using enum Pool::Figure;
  constexpr std::pair<ur_usm_pool_info_t, Pool::Figure> Figures[] = {
      {UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP, ReleaseThreshold},
      {UR_USM_POOL_INFO_RESERVED_CURRENT_EXP, Reserved},
      {UR_USM_POOL_INFO_RESERVED_HIGH_EXP, MostReserved},
      {UR_USM_POOL_INFO_USED_CURRENT_EXP, Used},
      {UR_USM_POOL_INFO_USED_HIGH_EXP, MostUsed}};
  for (const auto &[asked, figure] : Figures)
    if (asked == name)
      return figure;
  throw Refusal{UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION};
}

StreamingDevice &withPools(ur_device_handle_t device) {
  if (!device->properties.hasPools)
    throw Unsupported("stream-ordered allocation is not supported on ", device->properties.name);
  return *device->device;
}

} // namespace

ur_result_t urUSMPoolCreateExp(ur_context_handle_t, ur_device_handle_t device, ur_usm_pool_desc_t *description,
                               ur_usm_pool_handle_t *result) {
  const auto *limits = extensionOf<ur_usm_pool_limits_desc_t>(*description, UR_STRUCTURE_TYPE_USM_POOL_LIMITS_DESC);
  const size_t maxBytes = limits ? limits->maxPoolableSize : 0;
  std::shared_ptr<Pool> pool = withPools(device).createPool();
  if (limits)
    pool->set(Pool::Figure::ReleaseThreshold, limits->minDriverAllocSize);
  const bool givesZeros = description->flags & UR_USM_POOL_FLAG_ZERO_INITIALIZE_BLOCK;
  return deliver(result, new ur_usm_pool_handle_t_{{}, *pool, std::move(pool), maxBytes, givesZeros});
}

ur_result_t urUSMPoolDestroyExp(ur_context_handle_t, ur_device_handle_t, ur_usm_pool_handle_t pool) {
  return pool->own ? release(pool) : UR_RESULT_SUCCESS;
}

ur_result_t urUSMPoolGetDefaultDevicePoolExp(ur_context_handle_t, ur_device_handle_t device,
                                             ur_usm_pool_handle_t *result) {
  static std::mutex lock;
  static std::map<ur_device_handle_t, ur_usm_pool_handle_t> handles;
  Pool &pool = withPools(device).defaultPool();
  const std::scoped_lock guard(lock);
  ur_usm_pool_handle_t &handle = handles[device];
  return deliver(result, handle ? handle : handle = new ur_usm_pool_handle_t_{{}, pool});
}

ur_result_t urUSMPoolGetInfoExp(ur_usm_pool_handle_t pool, ur_usm_pool_info_t name, void *value, size_t *size) {
  return Reply{sizeof(uint64_t), value,
               size}(name == UR_USM_POOL_INFO_MAXIMUM_SIZE_EXP ? pool->maxBytes : pool->pool.get(figureOf(name)));
}

ur_result_t urUSMPoolSetInfoExp(ur_usm_pool_handle_t pool, ur_usm_pool_info_t name, void *value, size_t size) {
  require(size == sizeof(uint64_t), UR_RESULT_ERROR_INVALID_SIZE);
  pool->pool.set(figureOf(name), *static_cast<const uint64_t *>(value));
  return UR_RESULT_SUCCESS;
}

ur_result_t urEnqueueUSMDeviceAllocExp(ur_queue_handle_t queue, ur_usm_pool_handle_t pool, size_t bytes,
                                       const ur_exp_async_usm_alloc_properties_t *, uint32_t count,
                                       const ur_event_handle_t *after, void **pointer, ur_event_handle_t *event) {
  Pool &source = pool ? pool->pool : withPools(queue->device).defaultPool();
  const std::shared_ptr<void> claim = pool ? pool->claim(bytes) : nullptr;
  Allocation memory;
  Stream *stream = nullptr;
  try {
    enqueue(queue, UR_COMMAND_ENQUEUE_USM_DEVICE_ALLOC_EXP, {count, after, event}, [&](const Command &command) {
      stream = command.stream;
      if (bytes != 0)
        memory = stream->allocate(source, bytes);
      if (constexpr std::byte Zero{}; pool && pool->givesZeros)
        stream->fill({memory.get(), bytes}, {&Zero, 1});
    });
  } catch (const Error &) {
    if (memory)
      stream->free(memory);
    throw;
  }
  const Block block{memory.get(), bytes, UR_USM_TYPE_DEVICE, queue->device, claim};
  if (memory)
    keepBlock(block, std::move(memory));
  return deliver(pointer, block.start);
}

ur_result_t urEnqueueUSMFreeExp(ur_queue_handle_t queue, ur_usm_pool_handle_t, void *pointer, uint32_t count,
                                const ur_event_handle_t *after, ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_ENQUEUE_USM_FREE_EXP, {count, after, event}, [&](const Command &command) {
    if (!pointer)
      return;
    // It leaves the list first, since another thread may get the same address at once.
    auto [block, memory] = takeBlock(pointer);
    try {
      command.stream->free(memory);
    } catch (const Error &) {
      keepBlock(block, std::move(memory));
      throw;
    }
  });
}
