// Barriers. The kernels are in kernels/barrier.cl.

#include "test/device/Mirror.h"
#include "test/device/Operator.h"

namespace libspirv::test {
namespace {

const Registration ExecutionScopes("barrier.scopes", EveryGeneration, [](Test &test) {
  const Kernel mirror = test.kernel("mirror_across_barrier"), nested = test.kernel("subgroup_then_group_barrier");
  test.reliesOn("__spirv_ControlBarrier");
  const Launch launch{.groupSize = {128}, .groups = {3}, .cooperative = true};
  const Bits inputs = generate(launch.workItems(), std::identity());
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
  test.simulation.iterationLimit = 100'000;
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

const Registration BarrierTooOld("barrier.unsupported", {"sm_70"}, [](Test &test) {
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

} // namespace
} // namespace libspirv::test
