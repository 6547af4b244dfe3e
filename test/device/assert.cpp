#include "test/device/harness/Test.h"

#include <map>

namespace libspirv::test {
namespace {

struct Failure {
  std::string expression, file, function;
  uint32_t line;
};

/// The items named in `failures` fail, in a launch of one work-group.
void checkMessages(Test &test, const Builtin &assertFail, const Launch &launch,
                   const std::map<size_t, Failure> &failures) {
  const size_t items = launch.workItems();
  Call call{launch, std::vector<Values>(4, Bits(items)), {}, Bits(items)};
  const auto store = [&](const std::string &string) {
    const size_t offset = call.memory.size();
    std::ranges::copy(std::as_bytes(std::span(string.c_str(), string.size() + 1)), std::back_inserter(call.memory));
    return offset;
  };

  std::string expected;
  for (const auto &[item, failure] : failures) {
    call.active.bits[item] = 1;
    const Bits arguments = {store(failure.expression), store(failure.file), failure.line, store(failure.function)};
    for (size_t index = 0; index < arguments.size(); ++index)
      call.arguments[index].bits[item] = arguments[index];
    const Dim3 id = launch.groupSize.point(item), offset = launch.offset;
    expected += text(failure.file, ':', failure.line, ": ", failure.function, ": global id: [",
                     uint64_t{offset.x} + id.x, ',', offset.y + id.y, ',', offset.z + id.z, "], local id: [", id.x, ',',
                     id.y, ',', id.z, "] Assertion `", failure.expression, "` failed.\n");
  }
  test.expectEqual("the message", sortedLines(outputBeforeTrap([&] { std::ignore = assertFail.call(call); })),
                   sortedLines(expected));
}

const Registration MessageLengths("assert.lengths", Amd, [](Test &test) {
  const Builtin assertFail = test.builtin("__assert_fail");
  std::string sample;
  while (sample.size() < 5000)
    sample += "n%s != 0 && größe %% 2 < %d → 文字 %n";
  Bits lengths = generate(41, std::identity());
  lengths.insert(lengths.end(), {55, 56, 57, 111, 112, 4096});
  for (const size_t length : lengths) {
    const std::string string = sample.substr(0, length);
    for (const Failure &failure : {Failure{string, "a.cpp", "f", 1}, Failure{"x", string, "f", 4'000'000'000},
                                   Failure{"x", "a.cpp", string, 0}, Failure{string, string, string, 77}})
      checkMessages(test, assertFail, {{1}}, {{0, failure}});
  }
});

const Registration SeveralLanes("assert.lanes", Amd, [](Test &test) {
  checkMessages(test, test.builtin("__assert_fail"), {.groupSize = {4, 3, 5}, .offset = {4'294'967'295, 20, 300}},
                {{1, {"first", "12345678", "void f()", 10}},
                 {6, {"a much longer expression, which takes more than one packet to send", "b.cpp", "g", 20}},
                 {31, {"", "1234567812345678", "h", 30}}});
});

// The kernel of examples/failed_assert.cpp.
const Registration AssertFromSycl("assert.sycl", Amd, [](Test &test) {
  const Kernel kernel = test.syclKernel("failed_assert", "CheckEven");
  const Launch launch{.groupSize = {32}, .groups = {2}};
  std::vector<int> values(64, 2);
  kernel.run(launch, values);
  values[37] = 1;
  const std::string output = outputBeforeTrap([&] { kernel.run(launch, values); });
  const std::string ending = ": global id: [37,0,0], local id: [5,0,0] Assertion `value % 2 == 0` failed.\n";
  test.expectEqual("the message",
                   output.ends_with(ending) && output.find("failed_assert.cpp:") != std::string::npos ? ending : output,
                   ending);
});

} // namespace
} // namespace libspirv::test
