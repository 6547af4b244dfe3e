// Clocks and the heap. test/overlay/clock-malloc-free.cpp has whole programs that use them.

#include "test/device/harness/Test.h"

namespace libspirv::test {
namespace {

// SPV_KHR_shader_clock: a clock is monotonic. Only the device's is the same for every launch.
const Registration Clocks("clock.monotonic", {"sm_90", "gfx90a", "gfx1100"}, [](Test &test) {
  const Builtin clock = test.builtin("__spirv_ReadClockKHR");
  constexpr uint64_t Device = 1, SubGroup = 3;
  const uint64_t before = clock.call({{{1}}, {Device}}).values[0];
  test.expectEach(clock.call({{{1}}, {Device}}),
                  [&](size_t, uint64_t now) { return now > before ? "" : "a later time"; });
  test.expectEach(clock.call({{{1}}, {SubGroup}}), [](size_t, uint64_t now) { return now != 0 ? "" : "some time"; });
});

// The CUDA C++ Programming Guide: a block is aligned to 16 bytes and lasts until it is freed, and the heap has 8 MB.
const Registration Heap("heap.blocks", BothVendors, [](Test &test) {
  const Builtin allocate = test.builtin("__libspirv_malloc"), release = test.builtin("__libspirv_free");
  const size_t bytes = test.gpu.isNvidia() ? 3 << 20 : 400 << 20;
  const Outcome blocks = allocate.call({{{2}}, {bytes}});
  test.expectEach(blocks, [&](size_t item, uint64_t address) {
    const bool overlaps = address - blocks.values[1 - item] < bytes;
    return address != 0 && address % 16 == 0 && !overlaps ? "" : "a block of its own";
  });
  test.expect(allocate.call({{{1}}, {bytes}}), 0);
  (void)release.call({{{2}}, {blocks.values}});
  const Outcome again = allocate.call({{{1}}, {bytes}});
  test.expectEach(again, [](size_t, uint64_t address) { return address != 0 ? "" : "the room that was freed"; });
  (void)release.call({{{1}}, {again.values}});
});

} // namespace
} // namespace libspirv::test
