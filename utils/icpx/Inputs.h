#pragma once

#include <string>
#include <vector>

namespace libspirv::icpx {

/// Of these objects, and the members of these archives, those whose GPU code was compiled without libspirv.
std::vector<std::string> foreignObjects(const std::vector<std::string> &files);

} // namespace libspirv::icpx
