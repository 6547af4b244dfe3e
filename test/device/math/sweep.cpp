// Every float through one function. MPFR would take hours, so the host's double-precision libm picks out the arguments
// that may be the worst so far, and MPFR judges those.

#include "test/device/math/Allowances.h"

#include <bit>
#include <cmath>
#include <iostream>
#include <map>
#include <numbers>
#include <utility>

namespace libspirv::test {
namespace {

using std::numbers::pi;

double sinPi(double x) {
  const double whole = std::rint(x);
  if (x == whole && std::isfinite(x))
    return std::copysign(0.0, x);
  return std::sin((x - whole) * pi) * (std::floor(whole / 2) == whole / 2 ? 1 : -1);
}

double cosPi(double x) { return std::abs(x) < 0x1p24 ? sinPi(0.5 - std::abs(x)) + 0.0 : x * 0 + 1; }

const std::map<std::string, double (*)(double)> Estimates = {
    {"acos", std::acos},
    {"acosh", std::acosh},
    {"asin", std::asin},
    {"asinh", std::asinh},
    {"atan", std::atan},
    {"atanh", std::atanh},
    {"cbrt", std::cbrt},
    {"cos", std::cos},
    {"cosh", std::cosh},
    {"erf", std::erf},
    {"erfc", std::erfc},
    {"exp", std::exp},
    {"exp10", exp10},
    {"exp2", std::exp2},
    {"expm1", std::expm1},
    {"lgamma", std::lgamma},
    {"log", std::log},
    {"log10", std::log10},
    {"log1p", std::log1p},
    {"log2", std::log2},
    {"sin", std::sin},
    {"sinh", std::sinh},
    {"sqrt", std::sqrt},
    {"tan", std::tan},
    {"tanh", std::tanh},
    {"tgamma", std::tgamma},
    {"ceil", std::ceil},
    {"floor", std::floor},
    {"rint", std::rint},
    {"round", std::round},
    {"trunc", std::trunc},
    {"logb", std::logb},
    {"sinpi", sinPi},
    {"cospi", cosPi},
    {"tanpi", [](double x) { return sinPi(x) / cosPi(x); }},
    {"acospi", [](double x) { return std::abs(x) <= 1 ? std::acos(x) / pi : NAN; }},
    {"asinpi", [](double x) { return std::abs(x) <= 1 ? std::asin(x) / pi : NAN; }},
    {"atanpi", [](double x) { return std::atan(x) / pi; }},
    {"degrees", [](double x) { return x * (180 / pi); }},
    {"radians", [](double x) { return x * (pi / 180); }},
    {"rsqrt", [](double x) { return 1 / std::sqrt(x); }},
};

bool mayBeWorse(float result, double estimate, double worst, double floor) {
  const bool isRounded = std::bit_cast<uint32_t>(result) == std::bit_cast<uint32_t>(float(estimate));
  if (isRounded || (std::isnan(result) && std::isnan(estimate)))
    return false;
  const double size = std::max({std::abs(estimate), floor, 0x1p-126});
  const double ulp = std::bit_cast<double>(std::bit_cast<uint64_t>(size) >> 52 << 52) * 0x1p-23;
  return result == 0 || estimate == 0 || !(std::abs(result - estimate) <= (worst + 1e-6) * ulp);
}

// Without --sweep it takes one float in 4099, of one function.
const Registration Sweep("sweep", BothVendors, [](Test &test) {
  const std::string name = option("sweep").empty() ? "tanpi" : option("sweep");
  const uint64_t stride = option("sweep").empty() ? 4099 : 1;
  const auto function = std::ranges::find(mathFunctions(), name, &MathFunction::name);
  if (!Estimates.contains(name))
    throw Error("'", name, "' is not a function of one float that can be swept");
  const auto estimate = Estimates.at(name);
  test.simulation.bias = option("bias").empty() ? 0 : std::stoi(option("bias"));
  const Builtin builtin = test.builtin(
      function->builtinName(), {.where = [](const Export &entry) { return entry.parameters[0] == Type{F32, 16}; }});

  std::vector<uint32_t> arguments(1 << 16);
  const std::unique_ptr<Buffer> results = test.device.createBuffer(bytesOf(arguments));
  const std::unique_ptr<Buffer> active = test.device.createBuffer(Bytes(arguments.size(), std::byte{1}));
  double worst = 0.5;
  float worstAt = 0;
  for (uint64_t next = 0; next >> 32 == 0;) {
    std::ranges::generate(arguments, [&] { return std::exchange(next, next + stride); });
    const std::unique_ptr<Buffer> input = test.device.createBuffer(bytesOf(arguments));
    builtin.program->run(builtin.kernel, launchFor(arguments.size() / 16),
                         {bytesOf(results->address()), bytesOf(active->address()), bytesOf(uint64_t{0}), bytesOf(0),
                          bytesOf(input->address())});
    for (size_t index = 0; const float result : results->readAs<float>()) {
      const auto x = std::bit_cast<float>(arguments[index++]);
      if (!mayBeWorse(result, estimate(x), worst, double(function->floor)))
        continue;
      if (const double error = function->error(F32, {x, 1, 1}, result, function->exact({x, 1, 1})); error > worst)
        std::tie(worst, worstAt) = std::pair(error, x);
    }
  }
  std::cout << name << ": at most " << worst << " ULP, at " << std::hexfloat << worstAt << std::defaultfloat << '\n';
  test.expectEqual("within the bound", Bits{worst <= std::max(boundFor(test, *function, F32), 0.5)}, Bits{true});
});

} // namespace
} // namespace libspirv::test
