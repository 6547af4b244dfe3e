#pragma once

#include "test/device/harness/Test.h"

namespace libspirv::test {

/// The exports that a test which has passed has checked. Those are the ones whose results it compared, and those
/// without whose effects it fails, for which it is run again.
std::set<std::string> exportsChecked(const Registration &registration, const Test &passed, uint64_t seed);

} // namespace libspirv::test
