// The instructions of both vendors that work on the bytes or the shorts of a word, after the PTX ISA and AMD's RDNA3
// ISA manual.

#include "runtime/simulator/models/FloatingPoint.h"

namespace libspirv::simulator {
namespace {

using device::Scalar;

int64_t elementOf(uint64_t word, Scalar type, unsigned index) { return type.toInteger(word >> index * type.bits); }

Scalar integerOf(bool isSigned, unsigned bits) { return {isSigned ? Scalar::Signed : Scalar::Unsigned, bits}; }

template <typename Compute> uint32_t eachByte(const Compute &compute) {
  uint32_t word = 0;
  for (unsigned index = 0; index < 4; ++index)
    word |= uint32_t{uint8_t(compute(index))} << 8 * index;
  return word;
}

int64_t distance(Operands operands, Scalar type, unsigned index) {
  return std::abs(elementOf(operands.get(1), type, index) - elementOf(operands.get(2), type, index));
}

Model sumOfDistances(Scalar type) {
  return [=](Lane &, Operands operands) {
    auto sum = operands.get<uint32_t>(3);
    for (unsigned index = 0; index < 32 / type.bits; ++index)
      sum += distance(operands, type, index);
    operands.set(0, sum);
  };
}

/// With the bytes of `y` from its lowest.
uint32_t dot(uint64_t x, Scalar xType, uint64_t y, bool yIsSigned, uint32_t sum) {
  for (unsigned index = 0; index < 32 / xType.bits; ++index)
    sum += elementOf(x, xType, index) * elementOf(y, integerOf(yIsSigned, 8), index);
  return sum;
}

// dp4a.atype.btype d, a, b, c
// dp2a.mode.atype.btype d, a, b, c
Model ptxDot(const Match &match) {
  return [type = integerOf(match["a"] == "s", match.has("mode") ? 16 : 8), yIsSigned = match["b"] == "s",
          shift = match["mode"] == "hi" ? 16 : 0](Lane &, Operands operands) {
    operands.set(0, dot(operands.get(1), type, operands.get(2) >> shift, yIsSigned, operands.get(3)));
  };
}

// op.type d, a, b, for pairs of shorts
Model onShorts(const Match &match) {
  return [type = scalarOf(match["type"]),
          operation = operationOf(match["op"], scalarOf(match["type"]))](Lane &, Operands operands) {
    const auto half = [&](unsigned shift) {
      return (operation(operands.get(1) >> shift & type.mask(), operands.get(2) >> shift & type.mask()) & type.mask())
             << shift;
    };
    operands.set(0, half(0) | half(16));
  };
}

// prmt.b32 d, a, b, c
void ptxPermute(Lane &, Operands operands) {
  const uint64_t bytes = operands.get<uint32_t>(1) | operands.get(2) << 32;
  operands.set(0, eachByte([&](unsigned index) {
                 const uint64_t choice = operands.get(3) >> 4 * index;
                 return elementOf(bytes, device::I8, choice & 7) >> (choice & 8 ? 7 : 0);
               }));
}

// V_PERM_B32
void amdPermute(Lane &, Operands operands) {
  const uint64_t bytes = operands.get<uint32_t>(2) | operands.get(1) << 32;
  operands.set(0, eachByte([&](unsigned index) {
                 const int64_t choice = elementOf(operands.get(3), device::U8, index);
                 return choice < 8    ? elementOf(bytes, device::U8, choice)
                        : choice < 12 ? elementOf(bytes, device::I16, choice - 8) >> 15
                                      : -int64_t{choice > 12};
               }));
}

// V_LERP_U8
void average(Lane &, Operands operands) {
  operands.set(0, eachByte([&](unsigned index) {
                 const auto byte = [&](size_t operand) { return elementOf(operands.get(operand), device::U8, index); };
                 return (byte(1) + byte(2) + (byte(3) & 1)) >> 1;
               }));
}

// sdotN(x, y, sum, clamps), udotN alike, and sudotN(xIsSigned, x, yIsSigned, y, sum, clamps). Shorts come as two operands.
Model amdDot(const Match &match) {
  return [kind = match["kind"], count = match.number("count")](Lane &, Operands operands) {
    const bool isMixed = kind == "su";
    const size_t y = isMixed ? 4 : count == 2 ? 3 : 2, last = operands.size() - 1;
    const auto element = [&](size_t first, unsigned index) {
      const Scalar type = integerOf(isMixed ? operands.get<bool>(first - 1) : kind == "s", 32 / count);
      return count == 2 ? type.toInteger(operands.get(first + index)) : elementOf(operands.get(first), type, index);
    };
    const Scalar sumType = integerOf(kind != "u", 32);
    int64_t sum = sumType.toInteger(operands.get(last - 1));
    for (unsigned index = 0; index < count; ++index)
      sum += element(1 + isMixed, index) * element(y, index);
    operands.set(0, operands.get<bool>(last) ? sumType.saturate(double(sum)) : uint32_t(sum));
  };
}

// fdot2(x, y, sum {, clamps})
Model amdFloatDot(const Match &match) {
  return [factor = FloatFormat(match.has("factor") ? match["factor"] : "f16"),
          sum = FloatFormat(match.has("sum") ? match["sum"] : "f32")](Lane &, Operands operands) {
    const auto x = [&](size_t operand) { return factor.decode(operands.get(operand)); };
    const double result = x(1) * x(3) + x(2) * x(4) + sum.decode(operands.get(5));
    const bool clamps = operands.size() == 7 && operands.get<bool>(6);
    operands.set(0, sum.encode(clamps ? (result > 0 ? std::min(result, 1.0) : 0) : result));
  };
}

} // namespace

Rules packedRules() {
  return {
      {"(op:add|min|max).(type:[su]16)x2", onShorts},
      {"prmt(.b32)?", ptxPermute},
      {"sad.(type:[su]32)", [](const Match &match) { return sumOfDistances(scalarOf(match["type"])); }},
      {"vabsdiff4.u32.u32.u32",
       [](Lane &, Operands operands) {
         operands.set(0, eachByte([&](unsigned index) { return distance(operands, device::U8, index); }));
       }},
      {"vabsdiff4.u32.u32.u32.add", sumOfDistances(device::U8)},
      {"(dp4a|dp2a.(mode:lo|hi)).(a:s|u)32.(b:s|u)32", ptxDot},
      {"llvm.amdgcn.perm", amdPermute},
      {"llvm.amdgcn.lerp", average},
      {"llvm.amdgcn.sad.(type:u8|u16)", [](const Match &match) { return sumOfDistances(scalarOf(match["type"])); }},
      {"llvm.amdgcn.(kind:s|u|su)dot(count:2|4|8)", amdDot},
      {"llvm.amdgcn.fdot2(.(sum:f32|b?f16).(factor:b?f16))?", amdFloatDot},
  };
}

} // namespace libspirv::simulator
