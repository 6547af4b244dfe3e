#include "test/device/harness/Test.h"

#include <cstdio>

namespace libspirv::test {
namespace {

template <typename... Arguments> std::string printedByHost(const char *format, Arguments... arguments) {
  std::array<char, 1024> buffer{};
  // The last argument is spare, so that no format is without one.
  std::snprintf(buffer.data(), buffer.size(), format, arguments..., 0);
  return buffer.data();
}

const Registration Formats("printf.formats", Amd, [](Test &test) {
  const std::vector<std::string> lines = {
#define CASE(...) printedByHost(__VA_ARGS__),
#include "test/device/kernels/print_cases.inc"
  };
  const Kernel kernel = test.syclKernel("print", "Print");
  test.reliesOn("printf");
  const std::unique_ptr<Buffer> counts = test.device.createBuffer(Bytes(lines.size() * sizeof(int)));
  std::string expected;
  for (const std::string &line : lines)
    expected += line;
  test.expectEqual("the output", kernel.program->run(kernel.name, {{1}}, {bytesOf(counts->address())}), expected);
  test.expectEqual("the counts", unpack(counts->read(), I32),
                   generate(lines.size(), [&](size_t index) { return lines[index].size(); }));
});

// Each lane has a format of its own, and is not disturbed by the others'.
const Registration Lanes("printf.lanes", Amd, [](Test &test) {
  const std::string formats = std::string("one%%\n") + '\0' + std::string(100, 'x') + '\n' + '\0';
  const Builtin print = test.builtin("printf");
  const Outcome outcome = print.call({{{3}}, {Bits{0, 7, 0}}, bytesOf(std::vector(formats.begin(), formats.end()))});
  test.expect(outcome, Bits{5, 101, 5});
  test.expectEqual("the lines", sortedLines(outcome.output), "one%\none%\n" + std::string(100, 'x') + '\n');
});

} // namespace
} // namespace libspirv::test
