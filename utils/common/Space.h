#pragma once

namespace libspirv::common {

/// Numbered as both targets number them.
enum class Space { Generic = 0, Global = 1, Local = 3, Constant = 4, Private = 5 };

} // namespace libspirv::common
