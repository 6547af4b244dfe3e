#pragma once

#include "runtime/adapter/AccessorImage.h"
#include "runtime/adapter/Storage.h"

#include <map>
#include <mutex>

/// A buffer, a part of one, or the image behind an image accessor.
struct ur_mem_handle_t_ : libspirv::adapter::Object {
  explicit ur_mem_handle_t_(ur_context_handle_t context) : context(libspirv::adapter::share(context)) {}

  std::shared_ptr<ur_context_handle_t_> context;

  std::shared_ptr<libspirv::adapter::Storage> storage;
  size_t offset = 0, bytes = 0;

  std::mutex lock;
  /// Where it is mapped: the program's own copy, if it gave one to be used, and else `staging`.
  std::byte *host = nullptr;
  libspirv::device::Allocation staging;
  /// The bytes to copy back for each mapping.
  std::multimap<void *, size_t> mappings;

  std::unique_ptr<libspirv::adapter::AccessorImage> image;
};
