// Copies that a group shares out. The kernel is in kernels/copy.cl.

#include "test/device/Mirror.h"
#include "test/device/Operator.h"

namespace libspirv::test {
namespace {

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

} // namespace
} // namespace libspirv::test
