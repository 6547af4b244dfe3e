#include "test/device/math/Allowances.h"

#include <cmath>

namespace libspirv::test {

double boundFor(const Test &test, const MathFunction &function, Scalar type) {
  const std::string &name = function.name;
  // We hold our own code to more than OpenCL does.
  if (type == F32 && (name == "pow" || name == "powr" || name == "erf" || name == "atan2" || name == "tanh"))
    return 4;
  if (test.simulation.bias != 0 && test.gpu.isNvidia() && type == F32)
    return name == "rsqrt" ? 2.25 : name == "sinh" ? 5 : function.bound(type);
  return function.bound(type);
}

bool obeysSpecialRules(const Test &test, const MathFunction &function, Scalar type) {
  // Its root is the approximate instruction, so beside a zero the other argument is not given back exactly.
  return !(test.simulation.bias != 0 && function.name == "hypot" && !test.gpu.isNvidia() && type == F32);
}

bool isExcused(const Test &test, const MathFunction &function, Scalar type, const Arguments &arguments) {
  const std::string &name = function.name;
  const Real x = std::abs(arguments[0]), y = std::abs(arguments[1]);
  if (!test.isRelaxed)
    return false;

  const Format format = Format::of(type);
  const Real smallest = std::ldexp(1.0L, format.lowestExponent);
  const bool isAmdDouble = !test.gpu.isNvidia() && type == F64;
  // A relaxed division multiplies by a reciprocal, which may be flushed. AMD's of doubles makes a NaN of an infinity.
  const auto failsToDivide = [&](Real dividend, Real divisor) {
    return (divisor > 1 / smallest && (type == F32 || !test.gpu.isNvidia())) ||
           (isAmdDouble && !(divisor >= smallest && dividend / divisor < format.end()));
  };
  if (name == "half_divide")
    return failsToDivide(x, y);
  if (const Real way = std::abs(arguments[2] - arguments[0]), span = arguments[1] - arguments[0]; name == "smoothstep")
    return span < smallest || (way < smallest && span < 1) || failsToDivide(way, span);
  if (name.starts_with("atan2"))
    return isAmdDouble && std::max(x, y) > 1 / smallest;
  if (name == "atan" || name == "atanpi")
    return isAmdDouble && std::isinf(x);
  if (name == "half_recip")
    return isAmdDouble && failsToDivide(1, x);
  // OCML's reflection divides pi by what is then above 2^1022.
  if (name == "tgamma" && isAmdDouble && std::abs(function.exact(arguments)) < 4 * smallest)
    return true;
  if (name == "tanpi" || name == "tgamma")
    return isAmdDouble && (x < smallest || std::isinf(function.exact(arguments)));
  if (name == "log1p")
    return isAmdDouble && x < 2 * smallest;
  if (name == "remquo")
    return y < std::ldexp(smallest, format.precision) && y != 0;
  return name == "lgamma_r" && type == F16 && x < smallest && x != 0;
}

} // namespace libspirv::test
