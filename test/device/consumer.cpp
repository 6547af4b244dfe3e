// The kernel that each file of examples/consumers has: by default the one in C.

#include "test/device/harness/Test.h"

namespace libspirv::test {
namespace {

const Registration Consumer("consumer", BothVendors, [](Test &test) {
  constexpr size_t Size = 128;
  const Kernel kernel =
      option("kernel").empty() ? test.kernel("mirrored_sums") : test.loadKernel(option("kernel"), "mirrored_sums");
  std::vector<uint32_t> values(3 * Size);
  std::ranges::generate(values, [&] { return test.random() % 1000; });
  Bits expected(values.size());
  for (size_t item = 0, sum = 0; item < values.size(); ++item) {
    sum = (item % test.gpu.lanes == 0 ? 0 : sum) + values[item];
    expected[item / Size * Size + Size - 1 - item % Size] = sum;
  }
  test.inBothOrders([&] {
    const std::vector<uint32_t> sums = kernel.run({{Size}, {3}}, values);
    test.expectEqual("the sums", Bits(sums.begin(), sums.end()), expected);
  });
});

} // namespace
} // namespace libspirv::test
