// What fences, barriers and atomics order. The simulator runs one item at a time, so it is the check for races that
// notices an ordering that is too weak or a scope that is too narrow.

#include "test/device/Operator.h"
#include "test/device/harness/Test.h"
#include "test/device/kernels/ways.h"

namespace libspirv::test {
namespace {

constexpr int Relaxed = 0, Acquire = 0x2, Release = 0x4, AcquireRelease = 0x8, Sequential = 0x10;

/// The receiver is as far from item 0 as `distance` allows.
void pass(Test &test, const Kernel &kernel, int way, Scope scope, int release, int acquire, Scope distance) {
  const unsigned receiver = distance == SubGroup ? 1 : distance == WorkGroup ? 127 : 255;
  const Bits words =
      kernel.run({.groupSize = {128}, .groups = {2}, .cooperative = true}, Bits(3),
                 {bytesOf(way), bytesOf(int(scope)), bytesOf(release), bytesOf(acquire), bytesOf(receiver)});
  test.expectEqual(text("the message, by way ", way), Bits{words[2]}, {42});
}

const Gpus OrderingGenerations = {"sm_50", "sm_60", "sm_70", "sm_90", "gfx90a", "gfx1201"};

const Registration Orderings("atomic.orderings", OrderingGenerations, [](Test &test) {
  const Kernel kernel = test.kernel("pass_message");
  const bool hasSystemScope = !test.gpu.isNvidia() || test.gpu.version >= 60;
  test.inBothOrders([&] {
    for (int way = 0; way < WAYS; ++way)
      for (const Scope scope : {hasSystemScope ? System : DeviceScope, DeviceScope, WorkGroup, SubGroup})
        for (const auto &[release, acquire] :
             {std::pair{Release, Acquire}, {AcquireRelease, AcquireRelease}, {Sequential, Sequential}})
          pass(test, kernel, way, scope, release, acquire, scope);
  });
});

// Or the test above would show nothing.
const Registration Weaker("atomic.weak-orderings", OrderingGenerations, [](Test &test) {
  test.requireSimulator("only it can see a race");
  const Kernel kernel = test.kernel("pass_message");
  for (int way = 0; way < WAYS; ++way)
    for (const auto &[scope, release, acquire] :
         {std::tuple{DeviceScope, Relaxed, Acquire}, {DeviceScope, Release, Relaxed}, {WorkGroup, Release, Acquire}}) {
      test.forgetFindings();
      pass(test, kernel, way, scope, release, acquire, DeviceScope);
      test.expectEqual(text("the races by way ", way, " with ", scope, ' ', release, ' ', acquire),
                       Bits{test.findings.size()}, {1});
    }
  test.forgetFindings();
});

} // namespace
} // namespace libspirv::test
