// Barriers, copies that a group shares out, and casts between address spaces. The kernels are in kernels/group.cl.

#include "test/device/Operator.h"

namespace libspirv::test {
namespace {

/// Item i of each run of `size` has the value of the item at the other end.
Bits mirrored(size_t items, size_t size) {
  return generate(items, [=](size_t item) { return item - item % size * 2 + size - 1; });
}

const Registration ExecutionScopes("barrier.scopes", EveryGeneration, [](Test &test) {
  const Kernel mirror = test.kernel("mirror_across_barrier"), nested = test.kernel("subgroup_then_group_barrier");
  test.reliesOn("__spirv_ControlBarrier");
  const Launch launch{.groupSize = {128}, .groups = {3}, .cooperative = true};
  const Bits inputs = generate(launch.items(), std::identity());
  const std::pair<Scope, size_t> scopes[] = {
      {Invocation, 1}, {SubGroup, test.gpu.lanes}, {WorkGroup, 128}, {DeviceScope, 384}};
  test.inBothOrders([&] {
    for (const auto &[scope, size] : scopes)
      test.expectEqual(text("scope ", scope), mirror.run(launch, inputs, {bytesOf(int(scope)), bytesOf(int(size))}),
                       mirrored(384, size));
    test.expectEqual("work-groups along all three axes",
                     mirror.run({.groupSize = {48}, .groups = {2, 2, 2}, .cooperative = true}, inputs,
                                {bytesOf(int(DeviceScope)), bytesOf(384)}),
                     mirrored(384, 384));
    test.expectEqual("after one sub-group's barrier", nested.run(launch, inputs), mirrored(384, 128));
  });
});

const Registration Asynchronous("barrier.asynchronous", Nvidia, [](Test &test) {
  if (test.gpu.version < 80)
    throw Unsupported("mbarrier needs sm_80");
  test.reliesOn("__clc_Barrier.*");
  test.simulation.patience = 100'000;
  Bits expected = mirrored(64, 64);
  expected.push_back(0b101010);
  for (const Spelling spelling : {Spelling::AsWritten, Spelling::Respelt}) {
    const Kernel kernel = test.kernel("phases_of_asynchronous_barrier", spelling);
    test.inBothOrders([&] {
      test.expectEqual("values, then which phases had ended", kernel.run({{64}}, generate(65, std::identity())),
                       expected);
    });
  }
});

const Registration TooOld("barrier.unsupported", {"sm_70"}, [](Test &test) {
  test.requireSimulator("a trap spoils a GPU's context");
  if (test.gpu.version >= 80)
    throw Unsupported("this GPU has mbarrier");
  const Kernel kernel = test.kernel("phases_of_asynchronous_barrier");
  test.expectEqual("the message", outputBeforeTrap([&] { kernel.run({{1}}, Bits(65)); }),
                   refusal(test.gpu, "the asynchronous barrier needs sm_80"));
});

const Registration Ordinary("barrier.ordinary-launch", {"sm_90", "gfx90a", "gfx1201"}, [](Test &test) {
  test.requireSimulator("a trap spoils a GPU's context");
  const Kernel kernel = test.kernel("mirror_across_barrier");
  const auto launch = [&] { kernel.run({{1}, {2}}, Bits(2), {bytesOf(int(DeviceScope)), bytesOf(2)}); };
  test.expectEqual("the message", outputBeforeTrap(launch),
                   refusal(test.gpu, "a root-group barrier needs a cooperative launch"));
});

const Registration Copies("copy.elements", {"sm_70", "sm_90", "gfx90a"}, [](Test &test) {
  constexpr size_t Count = 70, Half = 256;
  for (const Builtin &copy : test.builtins("__spirv_GroupAsyncCopy"))
    for (const auto &[scope, stride] : {std::pair{WorkGroup, 1U}, {WorkGroup, 3U}, {SubGroup, 2U}}) {
      const Type type = copy.parameters[1];
      const size_t width = type.width, halfBytes = pack(Bits(Half * width), type.scalar, width).size();
      const bool toLocal = type.pointsInto == Space::Local;
      Bits memory = generate(2 * Half * width, [&](size_t) { return test.random() & type.scalar.mask(); });
      const Outcome outcome =
          copy.call({.launch = {scope == SubGroup ? Dim3{19} : Dim3{11, 3}},
                     .arguments = {scope, toLocal ? 0 : halfBytes, toLocal ? halfBytes : 0, Count, stride, 0},
                     .memory = pack(memory, type.scalar, width),
                     .globalTail = halfBytes});
      for (size_t index = 0; index < Count * width; ++index) {
        uint64_t &local = memory[index], &global = memory[(Half + index / width * stride) * width + index % width];
        (toLocal ? local : global) = toLocal ? global : local;
      }
      test.expectEqual(copy.symbol, unpack(outcome.memory, type.scalar, width), memory);
    }
});

const Registration Waits("copy.wait", {"sm_70", "sm_90", "gfx90a", "gfx1100"}, [](Test &test) {
  const Kernel kernel = test.kernel("mirror_after_copy");
  test.reliesOn("__spirv_GroupWaitEvents");
  test.inBothOrders([&] {
    for (const auto &[scope, size] : {std::pair{WorkGroup, 128U}, {SubGroup, test.gpu.lanes}})
      test.expectEqual("values",
                       kernel.run({{128}}, generate(128, std::identity()), {bytesOf(int(scope)), bytesOf(size)}),
                       mirrored(128, size));
  });
});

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
