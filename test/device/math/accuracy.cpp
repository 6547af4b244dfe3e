// Each scalar function against MPFR, and each of its other forms against the scalar.

#include "test/device/math/Functions.h"
#include "test/device/math/Inputs.h"

#include <cmath>
#include <fstream>
#include <iomanip>

namespace libspirv::test {
namespace {

bool isPlainScalar(const Export &builtin) {
  const Type last = builtin.parameters.back();
  return builtin.parameters[0].width == 1 && last.scalar != U32 &&
         last.pointsInto.value_or(Space::Generic) == Space::Generic;
}

Bits secondResults(const Outcome &outcome) {
  const Type type = outcome.callee->parameters.back();
  return type.pointsInto ? unpack(outcome.memory, type.scalar, type.width) : Bits();
}

/// An argument that the function does not take is 1, which is not special.
Arguments argumentsAt(const Export &builtin, const std::vector<Bits> &lists, size_t index) {
  Arguments arguments{1, 1, 1};
  for (size_t which = 0; which < lists.size(); ++which)
    arguments[which] = valueOf(builtin.parameters[which].scalar, lists[which][index % lists[which].size()]);
  return arguments;
}

/// Where Intel's library or a vendor's is known to go wrong, and where rounding twice does.
void addKnownCases(const MathFunction &function, const Export &builtin, std::vector<Bits> &lists) {
  const std::pair<const char *, std::array<double, 3>> cases[] = {
      {"powr", {2, -1e300}}, {"rootn", {4.47e37, -1}}, {"remquo", {1.16e-38, 2.3e11}}, {"tgamma", {34.4514847}},
      {"tgamma", {-40.5}},   {"tgamma", {-36.75}},     {"fma", {3, 683, 0x1p-14}}};
  for (const auto &[name, values] : cases)
    for (size_t which = 0; name == function.name && which < lists.size(); ++which)
      lists[which].push_back(builtin.parameters[which].scalar.fromDouble(values[which]));
}

/// Returns the worst error.
double measure(Test &test, const MathFunction &function, const Builtin &builtin, const std::vector<Bits> &lists,
               const std::vector<std::array<Real, 2>> &expected) {
  const Outcome outcome = callWith(builtin, lists);
  const Bits seconds = secondResults(outcome);
  const Scalar type = builtin.parameters[0].scalar;
  double worst = 0;
  const auto isRight = [&](size_t index, Scalar resultType, uint64_t bits, Real exact) {
    if (resultType.kind != Scalar::Float)
      return std::isnan(exact) || int32_t(bits) % (function.name == "remquo" ? 128 : 1L << 32) == exact;
    // The vendors tune their code to the errors that their instructions have, which are less than those documented.
    // So with the documented ones an inexact function gets half as much room again, and no argument counts as special.
    const bool isLenient = test.simulation.bias != 0 && function.bound(type) != 0;
    const double error = function.error(type, isLenient ? Arguments{2, 2, 2} : argumentsAt(builtin, lists, index),
                                        valueOf(type, bits), exact);
    worst = std::max(worst, error);
    return error <= function.bound(type) * (isLenient ? 1.5 : 1);
  };
  test.expectEach(outcome, [&](size_t index, uint64_t bits) -> std::string {
    const auto [first, second] = expected[index % expected.size()];
    if (!isRight(index, builtin.result->scalar, bits, first))
      return text(std::setprecision(20), first, " (", std::setprecision(3), worst, " ULP, bias ", test.simulation.bias,
                  ')');
    if (const Scalar stored = builtin.parameters.back().scalar;
        function.second && !isRight(index, stored, seconds[index], second))
      return text("with ", valueOf(stored, seconds[index]), " stored, but ", std::setprecision(20), second);
    return {};
  });
  return worst;
}

void checkScalar(Test &test, const MathFunction &function, const Builtin &builtin) {
  const size_t samples = option("samples").empty() ? ManyItems : std::stoull(option("samples"));
  std::vector<Bits> candidates = argumentsFor(test, builtin, samples), lists(candidates.size());
  addKnownCases(function, builtin, candidates);
  std::vector<std::array<Real, 2>> expected;
  for (size_t index = 0; index < candidates[0].size(); ++index) {
    const Arguments arguments = argumentsAt(builtin, candidates, index);
    if (function.domain && !function.domain(arguments))
      continue;
    expected.push_back({function.exact(arguments), function.second ? function.second(arguments) : 0});
    for (size_t which = 0; which < lists.size(); ++which)
      lists[which].push_back(candidates[which][index]);
  }
  if (expected.size() < 50)
    throw Error("too few arguments are in the domain of ", function.name);

  const double worst = measure(test, function, builtin, lists, expected);
  double worstBiased = worst;
  if (test.device.isSimulated())
    for (const int bias : {1, -1}) {
      test.simulation.bias = bias;
      worstBiased = std::max(worstBiased, measure(test, function, builtin, lists, expected));
      test.simulation.bias = 0;
    }
  if (const Scalar type = builtin.parameters[0].scalar; !option("errors").empty())
    std::ofstream(option("errors"), std::ios::app)
        << function.name << ' ' << type.bits << ' ' << function.bound(type) << ' ' << function.isOurBound << ' '
        << worst << ' ' << worstBiased << '\n';
}

void checkLikeScalar(Test &test, const Builtin &form, const Builtin &scalar) {
  std::vector<Bits> lists = argumentsFor(test, form, FewItems);
  const Outcome outcome = callWith(form, lists);
  // A scalar among vectors serves every element.
  for (size_t which = 0; which < lists.size(); ++which)
    lists[which] = generate(outcome.values.size(), [&](size_t index) {
      return outcome.call.arguments[which][index / (form.parameters[0].width / form.parameters[which].width)];
    });
  const Outcome reference = callWith(scalar, lists);
  test.lastCalled = {form.symbol};
  test.expect(outcome, reference.values);
  if (form.parameters.back().pointsInto)
    test.expectEqual(form.symbol, secondResults(outcome), secondResults(reference));
}

void checkFunction(Test &test, const MathFunction &function) {
  const std::vector<Builtin> forms = test.builtins(function.builtinName());
  for (const Builtin &scalar : forms) {
    if (!isPlainScalar(scalar))
      continue;
    checkScalar(test, function, scalar);
    for (const Builtin &form : forms)
      if (!isPlainScalar(form) && form.parameters[0].scalar == scalar.parameters[0].scalar)
        checkLikeScalar(test, form, scalar);
  }
}

// A test for each function, so that lit can spread them over its cores.
const bool Registered = [] {
  for (const MathFunction &function : mathFunctions()) {
    const Gpus gpus = function.name.starts_with("__clc") ? Gpus{"sm_50", "sm_90"}
                      : function.name == "fma"           ? Gpus{"sm_50", "sm_90", "gfx1100"}
                                                         : BothVendors;
    Registration("math." + function.name, gpus, [&](Test &test) { checkFunction(test, function); });
  }
  return true;
}();

const Registration NextAfter("math.nextafter", BothVendors, [](Test &test) {
  for (const Builtin &next : test.builtins("__spirv_ocl_nextafter"))
    checkElementwise(test, next, 2000, [type = next.parameters[0].scalar](const Bits &bits) {
      const Real x = valueOf(type, bits[0]), y = valueOf(type, bits[1]);
      const Real nudged = std::nextafter(x, y);
      return type.fromDouble(double(Format::of(type).round(nudged, x < y ? MPFR_RNDU : MPFR_RNDD)));
    });
});

const Registration Nan("math.nan", BothVendors, [](Test &test) {
  for (const Builtin &nan : test.builtins("__spirv_ocl_nan")) {
    const Scalar type = nan.result->scalar;
    const uint64_t quiet = type.fromDouble(NAN);
    test.expectEach(callWith(nan, argumentsFor(test, nan, 100)),
                    [&](size_t, uint64_t bits) { return (bits & quiet) == quiet ? "" : "a quiet NaN"; });
  }
});

// The vendors' libraries differ, and OpenCL allows both.
const Registration ExponentOfNan("math.ilogb-of-nan", BothVendors, [](Test &test) {
  for (const Builtin &ilogb : test.builtins("__spirv_ocl_ilogb", {.where = isPlainScalar}))
    test.expect(ilogb.call({{{1}}, {ilogb.parameters[0].scalar.fromDouble(NAN)}}),
                test.gpu.isNvidia() ? INT32_MIN : INT32_MAX);
});

} // namespace
} // namespace libspirv::test
