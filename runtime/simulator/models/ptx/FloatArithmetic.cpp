// PTX ISA: "Floating-Point Instructions", their half-precision forms, and cvt.

#include "runtime/simulator/models/FloatingPoint.h"

#include <cmath>

namespace libspirv::simulator::ptx {
namespace {

/// From ".rz" or ".rzi".
Rounding roundingOf(const std::string &modifier) {
  return modifier.empty() ? Rounding::Nearest : Rounding(std::string("nzmp").find(modifier[2]));
}

/// An instruction with {.ftz} and a type, which may be a packed pair such as f16x2.
template <typename Compute> Model elementwise(const Match &match, const Compute &compute) {
  const std::string type = match["type"].substr(0, match["type"].find('x'));
  const FloatFormat format(type, match.has("ftz"));
  return [=, count = type == match["type"] ? 1U : 2U](Lane &lane, Operands operands) {
    uint64_t result = 0;
    for (unsigned shift = 0; shift < 16 * count; shift += 16) {
      Inputs inputs{};
      for (size_t index = 1; index < operands.size(); ++index)
        inputs.at(index - 1) = format.decode(operands.get(index) >> shift);
      result |= compute(lane, format, inputs) << shift;
    }
    operands.set(0, result);
  };
}

/// For 16-bit types, whose products are exact. An addend too small to count still decides a tie.
double fusedToOdd(const Inputs &x) {
  const double product = x[0] * x[1], sum = product + x[2];
  const bool isLost = std::isfinite(sum) && sum == product && x[2] != 0;
  return isLost ? std::nextafter(sum, x[2] * HUGE_VAL) : sum;
}

// op{.rnd}{.ftz}.type d, a {, b} {, c}
Model correctlyRounded(const Match &match) {
  const char name = match["op"] == "sqrt" ? 'q' : match["op"][0];
  return elementwise(
      match, [=, rounding = roundingOf(match["rnd"])](Lane &, const FloatFormat &format, const Inputs &x) {
        return format.encode(format.bits() == 16 && name == 'f' ? fusedToOdd(x) : rounded(name, x, format, rounding));
      });
}

// fma.rn.relu.type d, a, b, c
Model rectified(const Match &match) {
  return elementwise(match, [](Lane &, const FloatFormat &format, const Inputs &x) {
    const double sum = fusedToOdd(x);
    return format.encode(sum <= 0 ? 0 : sum);
  });
}

// op{.ftz}.type d, a {, b}
Model exact(const Match &match) {
  return elementwise(match, [name = match["op"]](Lane &, const FloatFormat &format, const Inputs &x) {
    if (name == "abs" || name == "neg")
      return format.encode(name == "abs" ? std::abs(x[0]) : -x[0]);
    const bool firstIsLess = x[0] < x[1] || (x[0] == x[1] && std::signbit(x[0]));
    return format.encode(x[std::isnan(x[0]) || (!std::isnan(x[1]) && firstIsLess != (name == "min"))]);
  });
}

/// The errors are those that the PTX ISA states for single precision.
struct Approximation {
  double (*exact)(const Inputs &);
  Tolerance tolerance;
};

const std::map<std::string, Approximation> Approximations = {
    {"rcp", {[](const Inputs &x) { return 1 / x[0]; }, {.ulps = 1}}},
    {"div", {[](const Inputs &x) { return std::abs(x[1]) > 0x1p126 ? x[0] * (0 / x[1]) : x[0] / x[1]; }, {.ulps = 2}}},
    {"div.full", {[](const Inputs &x) { return x[0] / x[1]; }, {.ulps = 2}}},
    {"sqrt", {[](const Inputs &x) { return std::sqrt(x[0]); }, {.relative = 0x1p-23}}},
    {"rsqrt", {[](const Inputs &x) { return 1 / std::sqrt(x[0]); }, {.relative = std::exp2(-22.9)}}},
    {"sin", {[](const Inputs &x) { return std::sin(x[0]); }, {.absolute = std::exp2(-20.5)}}},
    {"cos", {[](const Inputs &x) { return std::cos(x[0]); }, {.absolute = std::exp2(-20.5)}}},
    {"ex2", {[](const Inputs &x) { return std::exp2(x[0]); }, {.ulps = 2}}},
    {"lg2", {[](const Inputs &x) { return std::log2(x[0]); }, {.absolute = 0x1p-22}}},
    {"tanh", {[](const Inputs &x) { return std::tanh(x[0]); }, {.relative = 0x1p-11}}},
};

// op.approx{.ftz}.type d, a {, b}
Model approximated(const Match &match) {
  const Approximation approximation = Approximations.at(match["op"]);
  const bool highWordOnly = match.has("ftz") && match["type"] == "f64";
  return elementwise(match, [=](Lane &lane, const FloatFormat &format, Inputs x) {
    // The fast double forms read and write only the upper 32 bits.
    if (highWordOnly) {
      x[0] = std::isnan(x[0]) ? x[0] : format.decode(format.encode(x[0]) >> 32 << 32);
      return format.encode(approximation.exact(x)) >> 32 << 32;
    }
    return approximate(lane, format, approximation.exact(x),
                       format.bits() == 32 ? approximation.tolerance : Tolerance{.ulps = 1});
  });
}

// cvt{.rnd}{.ftz}{.sat}.dtype.atype d, a
Model convert(const Match &match) {
  const auto floatFormat = [&](const std::string &type) {
    return type.find('f') < 2 ? std::optional(FloatFormat(type, match.has("ftz") && type == "f32")) : std::nullopt;
  };
  const auto integer = [](const std::string &type) { return scalarOf(type == "bf16" ? "u16" : type); };
  return [rounding = roundingOf(match["rnd"]), toWhole = match["rnd"].ends_with('i'), saturates = match.has("sat"),
          toFloat = floatFormat(match["dtype"]), fromFloat = floatFormat(match["atype"]), to = integer(match["dtype"]),
          from = integer(match["atype"])](Lane &, Operands operands) {
    const uint64_t source = operands.get(1);
    if (toFloat && !fromFloat) {
      const long double whole = from.kind == device::Scalar::Signed ? static_cast<long double>(from.toInteger(source))
                                                                    : static_cast<long double>(source & from.mask());
      return operands.set(0, toFloat->encodeWide(whole, rounding));
    }
    const double exact = fromFloat->decode(source), value = toWhole ? roundWhole(exact, rounding) : exact;
    constexpr uint64_t CanonicalNan = 0x7FFF;
    if (toFloat && toFloat->bits() == 16 && std::isnan(value) && !saturates)
      return operands.set(0, CanonicalNan);
    if (toFloat)
      return operands.set(0, toFloat->encode(saturates ? (value > 0 ? std::min(value, 1.0) : 0) : value, rounding));

    // To an integer the value is clamped. NaN gives 0, but the sign bit alone if either type has 64 bits.
    if (std::isnan(value))
      return operands.set(0, to.bits == 64 || from.bits == 64 ? uint64_t{1} << (to.bits - 1) : 0);
    const bool isSigned = to.kind == device::Scalar::Signed;
    const uint64_t highest = to.mask() >> isSigned;
    const double end = 2 * double((highest >> 1) + 1);
    operands.set(0, value >= end ? highest
                    : value >= 0 ? uint64_t(value)
                    : isSigned   ? uint64_t(int64_t(std::max(value, -end)))
                                 : 0);
  };
}

} // namespace

Rules floatRules() {
  const std::string type = "(ftz:.ftz)?.(type:f32|f64|b?f16|b?f16x2)", modifiers = "(ftz:.ftz)?(sat:.sat)?";
  const std::string toFloat = ".(dtype:b?f16|f32|f64)", toInteger = ".(dtype:[su][0-9]+)";
  const std::string fromFloat = ".(atype:b?f16|f32|f64)", fromInteger = ".(atype:[su][0-9]+)";
  return {
      {"(op:add|sub|mul|div|rcp|sqrt|fma)(rnd:.r[nzmp])?" + type, correctlyRounded},
      {"fma.rn.relu" + type, rectified},
      {"(op:min|max|abs|neg)" + type, exact},
      {"(op:rcp|div|sqrt|rsqrt|sin|cos|ex2|lg2|tanh).approx" + type, approximated},
      {"(op:div.full)" + type, approximated},
      {"cvt(rnd:.r[nzmp]i?)?" + modifiers + toFloat + fromFloat, convert},
      {"cvt(rnd:.r[nzmp])" + modifiers + toFloat + fromInteger, convert},
      {"cvt(rnd:.r[nzmp]i)" + modifiers + toInteger + fromFloat, convert},
  };
}

} // namespace libspirv::simulator::ptx
