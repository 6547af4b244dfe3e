// The program's USM allocations. As under CUDA, all contexts share them.

#pragma once

#include "runtime/adapter/Platform.h"

#include <optional>

namespace libspirv::adapter {

struct Block {
  std::byte *start;
  size_t bytes;
  ur_usm_type_t type;
  ur_device_handle_t device;
  /// Its share of a pool that has a limit.
  std::shared_ptr<void> claim = {};
};

void keepBlock(const Block &block, Allocation memory);
/// The one that has that address in it.
std::optional<Block> blockAround(const void *address);
/// The same, or else a block of `bytes` from there on, if native code has allocated that address.
std::optional<Block> anyBlockAround(ur_context_handle_t context, const void *address, size_t bytes = 1);
/// Throws unless a block starts there.
std::pair<Block, Allocation> takeBlock(const void *start);

} // namespace libspirv::adapter
