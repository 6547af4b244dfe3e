// The arithmetic that OCML names directly, after AMD's RDNA3 ISA manual.

#include "utils/simulator/FloatingPoint.h"

#include "llvm/ADT/APInt.h"

#include <cmath>

namespace libspirv::simulator::amdgcn {
namespace {

/// In single precision these flush subnormals and are within 1 ULP. In double precision they give 24 bits.
Model approximated(const Match &match) {
  const std::map<std::string, long double (*)(long double)> functions = {
      {"rcp", [](long double x) { return 1 / x; }},
      {"rsq", [](long double x) { return 1 / std::sqrt(x); }},
      {"sqrt", [](long double x) { return std::sqrt(x); }},
      {"exp2", [](long double x) -> long double { return std::exp2(double(x)); }},
      {"log", [](long double x) -> long double { return std::log2(double(x)); }}};
  const FloatFormat format(match[2], match[2] == "f32");
  const Tolerance tolerance{.ulps = format.bits() == 64 ? 0x1p29 : format.bits() == 32 ? 1 : 0.51};
  return [=, function = functions.at(match[1])](Lane &lane, Operands operands) {
    operands.set(0, approximate(lane, format, function(format.decode(operands.get(1))), tolerance));
  };
}

Model median(const Match &match) {
  return [format = FloatFormat(match[1])](Lane &, Operands operands) {
    std::array x = {format.decode(operands.get(1)), format.decode(operands.get(2)), format.decode(operands.get(3))};
    if (std::isnan(x[0]) || std::isnan(x[1]) || std::isnan(x[2]))
      return operands.set(0, format.encode(std::fmin(std::fmin(x[0], x[1]), x[2])));
    std::ranges::sort(x);
    operands.set(0, format.encode(x[1]));
  };
}

Model fraction(const Match &match) {
  return [format = FloatFormat(match[1])](Lane &, Operands operands) {
    const long double x = format.decode(operands.get(1)), belowOne = 1 - format.ulp(0.5);
    operands.set(0, format.encode(std::isfinite(x) ? std::min(x - std::floor(x), belowOne) : NAN));
  };
}

constexpr unsigned FractionBits = 1201;

/// 2/pi in fixed point, from Machin's formula.
llvm::APInt twoOverPi() {
  constexpr unsigned Point = FractionBits + 64, Width = 2 * Point + 8;
  const auto arctanOfInverse = [](uint64_t x) {
    llvm::APInt sum(Width, 0), power = llvm::APInt::getOneBitSet(Width, Point).udiv(x);
    for (uint64_t n = 1; !power.isZero(); n += 2, power = power.udiv(x * x))
      sum += n % 4 == 1 ? power.udiv(n) : -power.udiv(n);
    return sum;
  };
  const llvm::APInt pi = arctanOfInverse(5) * 16 - arctanOfInverse(239) * 4;
  return llvm::APInt::getOneBitSet(Width, Point + FractionBits + 1).udiv(pi).trunc(FractionBits);
}

// V_TRIG_PREOP_F64: the 53 bits of 2/pi that matter to a segment of the argument's reduction.
void trigPreop(Lane &, Operands operands) {
  static const llvm::APInt Table = twoOverPi();
  const int exponent = int(operands.get(1) >> 52 & 0x7FF);
  const int shift = int(operands.get(2) & 31) * 53 + std::max(exponent - 1077, 0);
  const uint64_t segment =
      Table.shl(std::min<unsigned>(shift, FractionBits)).extractBitsAsZExtValue(53, FractionBits - 53);
  operands.set(0, std::ldexp(double(segment), -53 - shift + (exponent >= 1968 ? 128 : 0)));
}

} // namespace

Rules arithmeticRules() {
  return {
      {"llvm.amdgcn.(rcp|rsq|sqrt|exp2|log).(f16|f32|f64)", approximated},
      {"llvm.amdgcn.fmed3.(f16|f32)", median},
      {"llvm.amdgcn.fract.(f16|f32|f64)", fraction},
      {"llvm.amdgcn.trig.preop.f64", trigPreop},
  };
}

} // namespace libspirv::simulator::amdgcn
