// The rules are the PTX ISA's for these types: of a NaN and a number min and max choose the number, and -0 is below +0.

#include "test/device/Inputs.h"
#include "test/device/math/Reference.h"

#include <cmath>

namespace libspirv::test {
namespace {

Real exactResult(const std::string &name, const std::vector<Real> &x) {
  if (name == "__clc_fabs")
    return std::abs(x[0]);
  return exactly([&](mpfr_ptr result, mpfr_rnd_t mode) {
    return name == "__clc_fmin"   ? mpfr_min(result, Mpfr(x[0]), Mpfr(x[1]), mode)
           : name == "__clc_fmax" ? mpfr_max(result, Mpfr(x[0]), Mpfr(x[1]), mode)
                                  : mpfr_fma(result, Mpfr(x[0]), Mpfr(x[1]), Mpfr(x[2]), mode);
  });
}

/// One in four is a product that lies halfway between two results, with an addend that a float would lose.
std::array<uint64_t, 3> randomBfloats(Test &test) {
  if (test.random() % 4 == 0)
    return {0x3FC0, 0x3F81 + 2 * (test.random() % 20), (test.random() % 2) << 15 | (test.random() % 0x3000)};
  const Bits specials = specialValues(F32);
  std::array<uint64_t, 3> values{};
  for (uint64_t &value : values)
    value = (test.random() % 3 == 0 ? specials[test.random() % specials.size()] : randomValue(test, F32)) >> 16;
  return values;
}

const Registration Arithmetic("bfloat.arithmetic", {"sm_50", "sm_90", "gfx1100"}, [](Test &test) {
  for (const Builtin &builtin : test.builtins("__clc_f(abs|min|max|ma|ma_relu)")) {
    // fma_relu has a form for half too.
    const Type type = builtin.parameters[0];
    const bool isHalf = type.scalar == F16;
    const unsigned perElement = type.scalar.bits / 16;
    const auto decode = [&](uint64_t bits) { return isHalf ? valueOf(F16, bits) : valueOf(F32, bits << 16); };

    std::vector lists(builtin.parameters.size(), Bits(type.width == 1 ? 8192 : 64 * type.width));
    for (size_t index = 0; index < lists[0].size() * perElement; ++index)
      for (size_t which = 0; const uint64_t value : randomBfloats(test))
        if (which < lists.size())
          lists[which++][index / perElement] |= (isHalf ? randomValue(test, F16) : value) << index % perElement * 16;

    test.expectEach(callWith(builtin, lists), [&](size_t index, uint64_t bits) {
      for (unsigned shift = 0; shift < type.scalar.bits; shift += 16) {
        std::vector<Real> arguments;
        arguments.reserve(lists.size());
        for (const Bits &list : lists)
          arguments.push_back(decode(list[index] >> shift));
        const Real rounded = roundTo(isHalf ? Format::of(F16) : Bfloat16, exactResult(builtin.name, arguments));
        const bool isClamped = builtin.name.ends_with("relu") && rounded <= 0;
        if (isClamped ? decode(bits >> shift) != 0 : !identical(decode(bits >> shift), rounded))
          return text(rounded, " at bit ", shift);
      }
      return std::string();
    });
  }
});

} // namespace
} // namespace libspirv::test
