#include "test/device/math/Judge.h"

#include "test/device/Inputs.h"

#include <cmath>
#include <iomanip>

namespace libspirv::test {
namespace {

/// The error of one result. In icpx's default model zeros of either sign and subnormals may stand for one another.
double errorOf(const Test &test, const MathFunction &function, Scalar type, const Arguments &arguments, Real result,
               Real exact) {
  const double error = obeysSpecialRules(test, function, type) ? function.error(type, arguments, result, exact)
                                                               : Format::of(type).error(result, exact);
  const Real smallest = std::ldexp(1.0L, Format::of(type).lowestExponent);
  if (!test.isRelaxed || !(std::abs(result) < smallest))
    return error;
  if (std::abs(exact) < smallest)
    return 0;
  return std::min(error, function.error(type, arguments, std::copysign(smallest, exact), exact));
}

} // namespace

bool isPlainScalar(const Export &builtin) {
  const Type last = builtin.parameters.back();
  return builtin.parameters[0].width == 1 && last.scalar != U32 &&
         last.pointsInto.value_or(Space::Generic) == Space::Generic;
}

Arguments argumentsOf(const Export &builtin, const Bits &bits) {
  Arguments arguments{1, 1, 1};
  for (size_t which = 0; which < bits.size(); ++which)
    arguments[which] = valueOf(builtin.parameters[which].scalar, bits[which]);
  return arguments;
}

std::array<Real, 2> exactResults(const MathFunction &function, const Arguments &arguments) {
  return {function.exact(arguments), function.second ? function.second(arguments) : 0};
}

Verdict judge(const Test &test, const MathFunction &function, const Export &builtin, const Bits &given,
              std::array<uint64_t, 2> results, std::array<Real, 2> exact) {
  const Scalar type = builtin.parameters[0].scalar, stored = builtin.parameters.back().scalar;
  const Arguments asGiven = argumentsOf(builtin, given);
  const double bound = boundFor(test, function, type) + errorOfApproximation(test, function, type, asGiven);
  const auto error = [&](const Arguments &arguments, Scalar resultType, uint64_t bits, Real right) {
    if (resultType.kind == Scalar::Float)
      return errorOf(test, function, type, arguments, valueOf(type, bits), right);
    return std::isnan(right) || int32_t(bits) % (function.name == "remquo" ? 128 : 1L << 32) == right ? 0 : HUGE_VAL;
  };
  const auto errorOfBoth = [&](const Arguments &arguments, std::array<Real, 2> right) {
    return std::max(error(arguments, builtin.result->scalar, results[0], right[0]),
                    function.second ? error(arguments, stored, results[1], right[1]) : 0);
  };
  double least = errorOfBoth(asGiven, exact);
  if (least > bound && isExcused(test, function, type, asGiven))
    return {};
  if (least > bound && test.isRelaxed)
    for (const Bits &taken : withAnyFlushed(builtin, given)) {
      const Arguments arguments = argumentsOf(builtin, taken);
      const bool hasBound = function.isDefinedAt(arguments) && !isExcused(test, function, type, arguments);
      least = std::min(least, hasBound ? errorOfBoth(arguments, exactResults(function, arguments)) : 0);
    }
  if (least <= bound)
    return {least, ""};
  return {least, text(std::setprecision(20), exact[0],
                      function.second ? text(", and stores ", valueOf(stored, results[1]), " for ", exact[1]) : "",
                      " (", std::setprecision(3), least, " ULP, bias ", test.simulation.bias, ')')};
}

} // namespace libspirv::test
