#pragma once

#include "runtime/adapter/Object.h"

#include <string_view>

namespace libspirv::adapter {

/// Whether the loader that has `caller` in it has the tables that we were built for, of which `functions` is the list.
/// Loaders with other tables give the same version, so it is their exports that tell. A refusal is printed once.
bool acceptsLoader(const void *caller, ur_api_version_t version, std::span<const std::string_view> functions);

} // namespace libspirv::adapter
