// The rules of the OpenCL C specification, "Explicit Conversions". MPFR does the rounding.

#include "test/device/Inputs.h"
#include "test/device/math/Reference.h"

#include <cmath>

namespace libspirv::test {
namespace {

bool has(const Export &builtin, const char *part) { return builtin.name.find(part) != std::string::npos; }

Real wholeNumber(Real value, mpfr_rnd_t mode) {
  Mpfr number(value);
  mpfr_rint(number, number, mode);
  return mpfr_get_ld(number, MPFR_RNDN);
}

std::optional<uint64_t> converted(const Export &builtin, uint64_t bits) {
  Scalar to = builtin.result.value_or(Type{}).scalar;
  const Scalar from = builtin.parameters[0].scalar;
  const mpfr_rnd_t mode = has(builtin, "_rtp")                                                          ? MPFR_RNDU
                          : has(builtin, "_rtn")                                                        ? MPFR_RNDD
                          : has(builtin, "_rte") || (to.kind == Scalar::Float && !has(builtin, "_rtz")) ? MPFR_RNDN
                                                                                                        : MPFR_RNDZ;
  Real value = valueOf(from, bits);
  if (to.kind == Scalar::Float)
    return to.fromDouble(double(roundTo(Format::of(to), value, mode)));

  to.kind = has(builtin, "_Ru") ? Scalar::Unsigned : Scalar::Signed;
  const bool saturates = has(builtin, "_sat") || has(builtin, "Sat");
  if (from.kind != Scalar::Float && !saturates)
    return from.toInteger(bits);
  if (from.kind == Scalar::Float)
    value = wholeNumber(value, mode);
  const Real end = std::ldexp(1.0L, int(to.bits) - (to.kind == Scalar::Signed));
  const Real clamped = std::isnan(value) ? 0 : std::clamp(value, to.kind == Scalar::Signed ? -end : 0, end - 1);
  if (clamped != value && !saturates)
    return std::nullopt;
  return clamped < 0 ? uint64_t(int64_t(clamped)) : uint64_t(clamped);
}

void check(Test &test, const std::string &names) {
  for (const Builtin &builtin : test.builtins("__spirv_(" + names + ")_R.*", {narrowIfRelaxed(test)}))
    checkElementwise(test, builtin, 1500, [&](const Bits &bits) { return converted(builtin, bits[0]); });
}

std::function<void(Test &)> inBothModels(const std::string &names) {
  return [=](Test &test) { test.inBothModels([&] { check(test, names); }); };
}

const Registration ToSigned("convert.float-to-signed", BothVendors, inBothModels("ConvertFToS"));
const Registration ToUnsigned("convert.float-to-unsigned", BothVendors, inBothModels("ConvertFToU"));
const Registration ToFloat("convert.to-float", BothVendors, inBothModels("Convert[SU]ToF|FConvert"));
// Each is so near the middle of two halves that a float would round it to there.
const Registration Twice("convert.rounds-once", BothVendors, [](Test &test) {
  const auto isScalarDouble = [](const Export &entry) { return entry.parameters[0] == Type{F64}; };
  const Bits doubles = {F64.fromDouble(1 + 0x1p-11 + 0x1p-30), F64.fromDouble(1 + 0x3p-11 - 0x1p-30),
                        F64.fromDouble(65520 - 0x1p-20)};
  test.inBothModels([&] {
    for (const Builtin &convert : test.builtins("__spirv_FConvert_Rhalf(_rte)?", {isScalarDouble}))
      test.expect(callWith(convert, {doubles}), Bits{0x3C01, 0x3C01, 0x7BFF});
  });
});

const Registration TensorFloat("convert.tf32", BothVendors, [](Test &test) {
  checkElementwise(test, test.builtin("__spirv_RoundFToTF32INTEL"), 1500, [](const Bits &bits) {
    constexpr Format Tf32{11, -126};
    const Real x = valueOf(F32, bits[0]);
    return F32.fromDouble(double(roundTo(Tf32, std::nextafter(x, 2 * x))));
  });
});

const Registration Integers("convert.integers", BothVendors,
                            [](Test &test) { check(test, "[SU]Convert|SatConvert[SU]To[SU]"); });

} // namespace
} // namespace libspirv::test
