// Casts between address spaces.

#include "test/device/harness/Test.h"

namespace libspirv::test {
namespace {

// A local or private address may have 32 bits, and there AMD's null is all ones.
const Registration Casts("pointer.casts", BothVendors, [](Test &test) {
  const std::pair<Space, const char *> spaces[] = {
      {Space::Global, "Global"}, {Space::Local, "Local"}, {Space::Private, "Private"}};
  for (const auto &[space, name] : spaces)
    for (const Builtin &cast : test.builtins("__spirv_GenericCastToPtrExplicit_.*", {.generic = space})) {
      const auto addressAt = [&](uint64_t offset) {
        return uint32_t(cast.call({{{1}}, {offset, 0}, Bytes(64)}).values[0]);
      };
      const uint32_t first = addressAt(8), second = addressAt(28);
      const bool isNull = first == second && (first == 0 || (first == ~0U && !test.gpu.isNvidia()));
      test.expectEqual(text(cast.name, " of a pointer to ", name, " is null"), Bits{isNull},
                       {!cast.name.ends_with(name)});
    }
});

} // namespace
} // namespace libspirv::test
