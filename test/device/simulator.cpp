// The simulator itself, run on code that we did not write.

#include "test/device/TestImage.h"

#include <numeric>

namespace libspirv::test {
namespace {

const Gpus Waves = {"sm_70", "gfx90a", "gfx1100"};
constexpr unsigned Threads = 100;

/// The lanes of `item`'s wave for which `predicate` holds.
template <typename Predicate> uint64_t waveMask(const Test &test, size_t item, const Predicate &predicate) {
  const size_t first = item - item % test.gpu.lanes;
  uint64_t mask = 0;
  for (size_t other = first; other < std::min<size_t>(first + test.gpu.lanes, Threads); ++other)
    mask |= uint64_t{predicate(other)} << (other - first);
  return mask;
}

/// Each item has `slots` words, and writes the mask of active lanes to those for which `reaches(item, slot)`.
template <typename Predicate>
void checkMasks(Test &test, const std::string &name, size_t slots, const Predicate &reaches) {
  const Kernel kernel = test.kernel(name);
  const Bits expected = generate(Threads * slots, [&](size_t index) {
    const auto reachesSlot = [&](size_t item) { return reaches(item, index % slots); };
    return reachesSlot(index / slots) ? waveMask(test, index / slots, reachesSlot) : 0;
  });
  test.inBothOrders([&] { test.expectEqual(name, kernel.run({{Threads}}, Bits(expected.size())), expected); });
}

const Registration Divergence("simulator.divergence", Waves, [](Test &test) {
  test.requireSimulator("a GPU need not reconverge as early as it can");
  checkMasks(test, "divergent_branches", 3, [](size_t item, size_t slot) { return slot == 2 || item % 3 == slot; });
  checkMasks(test, "divergent_loop", 4,
             [](size_t item, size_t slot) { return slot == 3 || (slot < item % 4 && (item / 4 + slot) % 2 == 0); });
});

const Registration Races("simulator.races", Waves, [](Test &test) {
  test.requireSimulator("a GPU need not show a race");
  const Launch launch{.groupSize = {Threads}, .groups = {3}};
  const Kernel reverse = test.kernel("reverse_through_local_memory"), count = test.kernel("count_atomically");
  const Bits input = generate(launch.workItems(), std::identity());
  const Bits reversed =
      generate(launch.workItems(), [](size_t item) { return item - item % Threads * 2 + Threads - 1; });
  test.inBothOrders([&] {
    test.expectEqual("with a barrier", reverse.run(launch, input, {bytesOf(1)}), reversed);
    test.expectEqual("right without a barrier", Bits{reverse.run(launch, input, {bytesOf(0)}) == reversed}, {false});
    const Bits counts = count.run(launch, Bits(2));
    test.expectEqual("the exact count, and whether the racy one fell short",
                     Bits{counts[0], counts[1] < launch.workItems()}, {launch.workItems(), true});
  });
});

const Registration Errors("simulator.errors", Waves, [](Test &test) {
  test.requireSimulator("these kernels would hang or kill a GPU's context");
  test.simulation.iterationLimit = 100'000;
  const auto fails = [&](const std::string &kernel, unsigned item, const std::string &problem,
                         const std::vector<Bytes> &arguments = {}) {
    test.expectError(text("kernel '", kernel, "', global id (", item, ",0,0), group (0,0,0), local id (", item,
                          ",0,0), lane ", item % test.gpu.lanes, ": ", problem),
                     [&] { test.kernel(kernel).run({{Threads}}, Bits(Threads), arguments); });
  };
  fails("trap_in_item_37", 37, "trap");
  fails("load_from", 3, "bad address 0x10", {bytesOf(uint64_t{16})});
  fails("wait_for_ever", 2, "hang");
  fails("unknown_instruction", 5,
        text("unknown instruction '", test.gpu.isNvidia() ? "pmevent" : "llvm.amdgcn.s.incperflevel", '\''));
  if (test.gpu.isNvidia()) {
    fails("deadlock", 0, "deadlock");
    const TestImage image(test, Geometry::Line, U32, 1);
    fails("load_texel_or_trap", 7, "texel (7,0,0) is outside an image of 7x1x1",
          {bytesOf(image.image->unsampledHandle())});
    fails("load_texel_or_trap", 0, "0x1 is not the handle of an image", {bytesOf(uint64_t{1})});
  }

  // Saturating here, as both vendors' hardware happens to, would hide code that relies on it.
  const std::vector converted = test.kernel("convert_to_int").run({{3}}, std::vector{-7.5, 1e10, -1e10});
  test.expectEqual("conversions", Bits{converted[0] == -7, converted[1] == INT32_MAX, converted[2] == INT32_MIN},
                   {true, false, false});
});

const Registration Ockl("simulator.ockl", {"gfx90a", "gfx1030", "gfx1100", "gfx1100-wave64"}, [](Test &test) {
  const Kernel kernel = test.kernel("ockl_collectives");
  const size_t lanes = test.gpu.lanes;
  for (const unsigned size : {128U, Threads, 65U, 19U}) {
    const Bits values = generate(size, [&](size_t) { return test.random() % 1000; });
    Bits data, expected;
    for (size_t item = 0; item < size; ++item) {
      const auto first = values.begin() + long(item - item % lanes), last = std::min(first + long(lanes), values.end());
      const uint64_t sum = std::reduce(first, last), before = std::reduce(first, values.begin() + long(item));
      data.insert(data.end(), {values[item], 0, 0, 0, 0});
      expected.insert(expected.end(), {sum, before + values[item], before, sum, *std::max_element(first, last) << 20});
    }
    test.expectEqual(text("collectives of ", size), kernel.run({{size}}, data), expected);
  }
});

} // namespace
} // namespace libspirv::test
