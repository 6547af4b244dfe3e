#include "runtime/adapter/Usm.h"

#include "runtime/adapter/CommandBuffer.h"
#include "runtime/adapter/Limits.h"

#include <bit>

using namespace libspirv::adapter;

namespace {

std::mutex blocksLock;
/// By address, highest first.
std::map<const void *, std::pair<Block, Allocation>, std::greater<>> blocks;

using Kind = std::pair<ur_usm_type_t, MemoryKind>;
constexpr Kind Kinds[] = {{UR_USM_TYPE_HOST, MemoryKind::Host},
                          {UR_USM_TYPE_SHARED, MemoryKind::Shared},
                          {UR_USM_TYPE_DEVICE, MemoryKind::Device}};

ur_result_t allocateBlock(ur_device_handle_t device, ur_usm_type_t type, const ur_usm_desc_t *description, size_t bytes,
                          void **pointer) {
  const size_t alignment = std::max<size_t>(description ? description->align : 0, textureAlignment(device->gpu));
  require(std::has_single_bit(alignment), UR_RESULT_ERROR_INVALID_VALUE);
  // Host and shared memory may be larger than a real GPU's.
  const bool isBounded = type == UR_USM_TYPE_DEVICE || device->properties.isSimulated;
  require(bytes != 0 && bytes <= (isBounded ? device->properties.memoryBytes : SIZE_MAX / 2),
          UR_RESULT_ERROR_INVALID_USM_SIZE);
  const MemoryKind kind = std::ranges::find(Kinds, type, &Kind::first)->second;
  Allocation memory = device->device->allocateToAlign(bytes, kind, alignment);
  auto *start = reinterpret_cast<std::byte *>(roundUp(reinterpret_cast<size_t>(memory.get()), alignment));
  keepBlock({start, bytes, type, device}, std::move(memory));
  return deliver(pointer, start);
}

auto fillOf(void *to, size_t bytes, std::span<const std::byte> pattern) {
  require(!pattern.empty(), UR_RESULT_ERROR_INVALID_SIZE);
  return [=](const Command &command) { command.to.fill({static_cast<std::byte *>(to), bytes}, pattern); };
}

/// The part of the range that hints apply to, which is empty unless it is in shared memory.
std::span<const std::byte> sharedPartOf(ur_queue_handle_t queue, const void *address, size_t bytes) {
  const std::optional<Block> block = anyBlockAround(queue->context.get(), address, bytes);
  if (!block || block->type != UR_USM_TYPE_SHARED)
    return {};
  return bytesAt(address,
                 std::min<size_t>(bytes, block->start + block->bytes - static_cast<const std::byte *>(address)));
}

constexpr struct {
  ur_usm_advice_flags_t flags;
  Advice advice;
  bool isAboutHost = false;
} Advices[] = {{UR_USM_ADVICE_FLAG_SET_READ_MOSTLY, Advice::ReadMostly},
               {UR_USM_ADVICE_FLAG_CLEAR_READ_MOSTLY | UR_USM_ADVICE_FLAG_DEFAULT, Advice::NotReadMostly},
               {UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION, Advice::Preferred},
               {UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION | UR_USM_ADVICE_FLAG_DEFAULT, Advice::NotPreferred},
               {UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_DEVICE, Advice::Accessed},
               {UR_USM_ADVICE_FLAG_CLEAR_ACCESSED_BY_DEVICE | UR_USM_ADVICE_FLAG_DEFAULT, Advice::NotAccessed},
               {UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION_HOST, Advice::Preferred, true},
               {UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION_HOST, Advice::NotPreferred, true},
               {UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_HOST, Advice::Accessed, true},
               {UR_USM_ADVICE_FLAG_CLEAR_ACCESSED_BY_HOST, Advice::NotAccessed, true}};

} // namespace

namespace libspirv::adapter {

void keepBlock(const Block &block, Allocation memory) {
  if (Watcher *watcher = block.device->device->watcher())
    watcher->allocated(block.start);
  const std::scoped_lock guard(blocksLock);
  blocks.try_emplace(block.start, block, std::move(memory));
}

std::optional<Block> blockAround(const void *address) {
  const std::scoped_lock guard(blocksLock);
  const auto found = blocks.lower_bound(address);
  if (found == blocks.end() || address >= found->second.first.start + found->second.first.bytes)
    return std::nullopt;
  return found->second.first;
}

std::optional<Block> anyBlockAround(ur_context_handle_t context, const void *address, size_t bytes) {
  if (std::optional<Block> block = blockAround(address))
    return block;
  const std::optional<Whereabouts> native = context->deviceInUse()->device->whereaboutsOf(address);
  if (!native)
    return std::nullopt;
  const auto owner =
      std::ranges::find(theDevices(), native->device, [](ur_device_handle_t it) { return it->device->native(); });
  return Block{static_cast<std::byte *>(const_cast<void *>(address)), bytes,
               std::ranges::find(Kinds, native->kind, &Kind::second)->first,
               owner == theDevices().end() ? context->deviceInUse() : *owner};
}

std::pair<Block, Allocation> takeBlock(const void *start) {
  const std::scoped_lock guard(blocksLock);
  const auto node = blocks.extract(start);
  if (node.empty())
    throw Error("sycl::free was given ", start, ", which is not the start of a USM allocation");
  if (Watcher *watcher = node.mapped().first.device->device->watcher())
    watcher->freeing(start);
  return std::move(node.mapped());
}

} // namespace libspirv::adapter

ur_result_t urUSMHostAlloc(ur_context_handle_t context, const ur_usm_desc_t *description, ur_usm_pool_handle_t,
                           size_t bytes, void **pointer) {
  return allocateBlock(context->deviceInUse(), UR_USM_TYPE_HOST, description, bytes, pointer);
}

ur_result_t urUSMDeviceAlloc(ur_context_handle_t, ur_device_handle_t device, const ur_usm_desc_t *description,
                             ur_usm_pool_handle_t, size_t bytes, void **pointer) {
  return allocateBlock(device, UR_USM_TYPE_DEVICE, description, bytes, pointer);
}

ur_result_t urUSMSharedAlloc(ur_context_handle_t, ur_device_handle_t device, const ur_usm_desc_t *description,
                             ur_usm_pool_handle_t, size_t bytes, void **pointer) {
  return allocateBlock(device, UR_USM_TYPE_SHARED, description, bytes, pointer);
}

ur_result_t urUSMPitchedAllocExp(ur_context_handle_t, ur_device_handle_t device, const ur_usm_desc_t *,
                                 ur_usm_pool_handle_t, size_t rowBytes, size_t rows, size_t, void **pointer,
                                 size_t *pitch) {
  *pitch = roundUp(rowBytes, textureAlignment(device->gpu));
  return allocateBlock(device, UR_USM_TYPE_DEVICE, nullptr, *pitch * rows, pointer);
}

ur_result_t urUSMFree(ur_context_handle_t, void *pointer) {
  takeBlock(pointer);
  return UR_RESULT_SUCCESS;
}

ur_result_t urUSMGetMemAllocInfo(ur_context_handle_t context, const void *pointer, ur_usm_alloc_info_t name,
                                 size_t capacity, void *value, size_t *size) {
  const Reply reply{capacity, value, size};
  const bool isAboutExtent = name == UR_USM_ALLOC_INFO_BASE_PTR || name == UR_USM_ALLOC_INFO_SIZE;
  const std::optional<Block> block = isAboutExtent ? blockAround(pointer) : anyBlockAround(context, pointer);
  if (!block)
    return name == UR_USM_ALLOC_INFO_TYPE ? reply(UR_USM_TYPE_UNKNOWN) : UR_RESULT_ERROR_INVALID_VALUE;
  return reply(name, {{UR_USM_ALLOC_INFO_TYPE, block->type},
                      {UR_USM_ALLOC_INFO_BASE_PTR, block->start},
                      {UR_USM_ALLOC_INFO_SIZE, block->bytes},
                      {UR_USM_ALLOC_INFO_DEVICE, block->device}});
}

ur_result_t urEnqueueUSMMemcpy(ur_queue_handle_t queue, bool blocks, void *to, const void *from, size_t bytes,
                               uint32_t count, const ur_event_handle_t *after, ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_USM_MEMCPY, {count, after, event}, copyOf(to, from, {bytes}), blocks);
}

ur_result_t urCommandBufferAppendUSMMemcpyExp(ur_exp_command_buffer_handle_t graph, void *to, const void *from,
                                              size_t bytes, GRAPH_PARAMETERS) {
  return append(graph, GRAPH_ORDER, copyOf(to, from, {bytes}));
}

ur_result_t urEnqueueUSMMemcpy2D(ur_queue_handle_t queue, bool blocks, void *to, size_t toPitch, const void *from,
                                 size_t fromPitch, size_t bytes, size_t rows, uint32_t count,
                                 const ur_event_handle_t *after, ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_USM_MEMCPY_2D, {count, after, event},
                 copyOf({to, toPitch}, {from, fromPitch}, {bytes, rows}), blocks);
}

ur_result_t urEnqueueUSMFill(ur_queue_handle_t queue, void *to, size_t patternBytes, const void *pattern, size_t bytes,
                             uint32_t count, const ur_event_handle_t *after, ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_USM_FILL, {count, after, event}, fillOf(to, bytes, bytesAt(pattern, patternBytes)));
}

ur_result_t urCommandBufferAppendUSMFillExp(ur_exp_command_buffer_handle_t graph, void *to, const void *pattern,
                                            size_t patternBytes, size_t bytes, GRAPH_PARAMETERS) {
  return append(graph, GRAPH_ORDER, fillOf(to, bytes, bytesAt(pattern, patternBytes)));
}

// The rest are hints. The drivers' graphs have no nodes for them.

ur_result_t urEnqueueUSMPrefetch(ur_queue_handle_t queue, const void *address, size_t bytes, ur_usm_migration_flags_t,
                                 uint32_t count, const ur_event_handle_t *after, ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_USM_PREFETCH, {count, after, event}, [&](const Command &command) {
    if (const std::span shared = sharedPartOf(queue, address, bytes); !shared.empty())
      command.stream->prefetch(shared);
  });
}

ur_result_t urEnqueueUSMAdvise(ur_queue_handle_t queue, const void *address, size_t bytes, ur_usm_advice_flags_t flags,
                               ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_USM_ADVISE, {0, nullptr, event}, [&](const Command &command) {
    const std::span shared = sharedPartOf(queue, address, bytes);
    for (const auto &row : Advices)
      if (flags & row.flags && !shared.empty())
        command.device->device->advise(shared, row.advice, row.isAboutHost);
  });
}

ur_result_t urCommandBufferAppendUSMPrefetchExp(ur_exp_command_buffer_handle_t graph, const void *, size_t,
                                                ur_usm_migration_flags_t, GRAPH_PARAMETERS) {
  return append(graph, GRAPH_ORDER, doNothing);
}

ur_result_t urCommandBufferAppendUSMAdviseExp(ur_exp_command_buffer_handle_t graph, const void *, size_t,
                                              ur_usm_advice_flags_t, GRAPH_PARAMETERS) {
  return append(graph, GRAPH_ORDER, doNothing);
}

ur_result_t urUSMImportExp(ur_context_handle_t, void *, size_t) { return UR_RESULT_SUCCESS; }
ur_result_t urUSMReleaseExp(ur_context_handle_t, void *) { return UR_RESULT_SUCCESS; }
