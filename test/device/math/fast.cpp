// Fast math, against the OpenCL environment specification's table for -cl-unsafe-math-optimizations.

#include "test/device/Inputs.h"
#include "test/device/math/Functions.h"

#include <cmath>

namespace libspirv::test {
namespace {

struct FastFunction {
  std::string name;
  /// Or zero for 8192 ULP.
  Real absoluteError = 0;
};

const FastFunction Functions[] = {{"acosh"}, {"asinh"}, {"atanh"}, {"cbrt"},  {"cosh"},           {"sinh"},
                                  {"tanh"},  {"pow"},   {"pown"},  {"rootn"}, {"cospi", 0x1p-11}, {"sinpi", 0x1p-11}};

/// exp2(y * log2(x)) is allowed for a power, with a logarithm that is 2^-21 off near 1. Up to this y that is within 8192 ULP.
constexpr Real LargestExponent = 1024;

bool isNormal(Real x) { return std::abs(x) >= 0x1p-125 && std::abs(x) < 0x1p127; }

void check(Test &test, const FastFunction &relaxed) {
  const MathFunction &function = *std::ranges::find(mathFunctions(), relaxed.name, &MathFunction::name);
  const auto isFloat = [](const Export &entry) { return entry.parameters[0] == Type{F32}; };
  const Builtin fast = test.builtin(function.builtinName(), {.where = isFloat, .hasFastMath = true});
  const Builtin exact = test.builtin(function.builtinName(), {isFloat});
  const std::vector<Bits> lists = argumentsFor(test, fast, ManyItems);
  const Bits exactResults = callWith(exact, lists).values;
  size_t judged = 0, different = 0;
  for (const int bias : {0, 1, -1}) {
    test.simulation.bias = bias;
    const Outcome outcome = callWith(fast, lists);
    test.expectEach(outcome, [&](size_t index, uint64_t bits) -> std::string {
      Arguments arguments{1, 1, 1};
      for (size_t which = 0; which < lists.size(); ++which)
        arguments[which] = valueOf(fast.parameters[which].scalar, outcome.call.arguments[which][index]);
      const Real x = std::abs(arguments[0]), result = valueOf(F32, bits), expected = function.exact(arguments);
      const bool hasBound =
          (isNormal(x) || (x == 0 && arguments[1] > 0x1p-126)) && (isNormal(expected) || (expected == 0 && x <= 1));
      if (!hasBound || !(std::abs(arguments[1]) <= LargestExponent))
        return {};
      ++judged;
      different += bias == 0 && bits != exactResults[index];
      const Real allowed = relaxed.absoluteError != 0 ? relaxed.absoluteError : 8192 * Format::of(F32).ulp(expected);
      return std::abs(result - expected) <= allowed ? "" : text(expected, " (bias ", bias, ')');
    });
  }
  test.simulation.bias = 0;
  test.expectEqual(relaxed.name + " was judged often", Bits{judged > 600}, Bits{true});
  test.expectEqual(relaxed.name + " is another function", Bits{different > 0}, Bits{true});
}

const Registration FastMath("math.fast", {"sm_50", "sm_90", "gfx1100"}, [](Test &test) {
  test.isRelaxed = true;
  test.expect(test.builtin("__libspirv_has_fast_math").call({{{1}}}), 0);
  for (const FastFunction &relaxed : Functions)
    check(test, relaxed);
});

} // namespace
} // namespace libspirv::test
