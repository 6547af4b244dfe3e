// The definitions of the OpenCL Extended Instruction Set, "Integer instructions", in arithmetic that cannot overflow.

#include "test/device/Inputs.h"

#include "llvm/ADT/APInt.h"

#include <map>

namespace libspirv::test {
namespace {

using llvm::APInt;
constexpr unsigned Wide = 192;

struct Operands {
  Scalar type;
  APInt x, y, z;

  [[nodiscard]] APInt number(uint64_t value) const { return {Wide, value}; }
  [[nodiscard]] APInt narrow() const { return x.trunc(type.bits); }

  [[nodiscard]] APInt saturated(const APInt &value) const {
    return (type.kind == Scalar::Signed ? value.truncSSat(type.bits)
                                        : llvm::APIntOps::smax(value, number(0)).truncUSat(type.bits))
        .zext(Wide);
  }
};

using Definition = APInt (*)(const Operands &);
using llvm::APIntOps::smax, llvm::APIntOps::smin;

const std::map<std::string, Definition> Definitions = {
    {"abs", [](const Operands &o) { return o.x.abs(); }},
    {"abs_diff", [](const Operands &o) { return (o.x - o.y).abs(); }},
    {"add_sat", [](const Operands &o) { return o.saturated(o.x + o.y); }},
    {"clamp", [](const Operands &o) { return smin(smax(o.x, o.y), o.z); }},
    {"clz", [](const Operands &o) { return o.number(o.narrow().countl_zero()); }},
    {"ctz", [](const Operands &o) { return o.number(o.narrow().countr_zero()); }},
    {"hadd", [](const Operands &o) { return (o.x + o.y).ashr(1); }},
    {"mad24", [](const Operands &o) { return o.x * o.y + o.z; }},
    {"mad_hi", [](const Operands &o) { return (o.x * o.y).ashr(o.type.bits) + o.z; }},
    {"mad_sat", [](const Operands &o) { return o.saturated(o.x * o.y + o.z); }},
    {"max", [](const Operands &o) { return smax(o.x, o.y); }},
    {"min", [](const Operands &o) { return smin(o.x, o.y); }},
    {"mul24", [](const Operands &o) { return o.x * o.y; }},
    {"mul_hi", [](const Operands &o) { return (o.x * o.y).ashr(o.type.bits); }},
    {"popcount", [](const Operands &o) { return o.number(o.narrow().popcount()); }},
    {"rhadd", [](const Operands &o) { return (o.x + o.y + 1).ashr(1); }},
    {"rotate", [](const Operands &o) { return o.narrow().rotl(o.y.trunc(o.type.bits)).zext(Wide); }},
    {"sub_sat", [](const Operands &o) { return o.saturated(o.x - o.y); }},
    {"upsample", [](const Operands &o) { return o.x.shl(o.type.bits) + o.y; }},
};

void check(Test &test, const std::string &name, Definition definition) {
  for (const Builtin &builtin :
       test.builtins("__spirv_ocl_([su]_)?" + name + (name == "popcount" ? "|__spirv_BitCount" : ""))) {
    const Scalar type = builtin.parameters[0].scalar;
    checkElementwise(test, builtin, ManyItems, [&](const Bits &bits) -> std::optional<uint64_t> {
      const auto operand = [&](size_t index) {
        const Scalar own = index < bits.size() ? builtin.parameters[index].scalar : type;
        return APInt(Wide, index < bits.size() ? own.toInteger(bits[index]) : 0, own.kind == Scalar::Signed);
      };
      const Operands operands{type, operand(0), operand(1), operand(2)};
      const auto fits = [&](const APInt &x) { return type.kind == Scalar::Signed ? x.isSignedIntN(24) : x.isIntN(24); };
      if (name.ends_with("24") && !(fits(operands.x) && fits(operands.y)))
        return std::nullopt;
      return definition(operands).trunc(64).getZExtValue();
    });
  }
}

const bool IntegersRegistered = [] {
  for (const auto &entry : Definitions)
    Registration("integer." + entry.first, BothVendors, [&](Test &test) { check(test, entry.first, entry.second); });
  return true;
}();

const Registration ZeroProduct("integer.zero-product", BothVendors, [](Test &test) {
  const auto isLong = [](const Export &entry) { return entry.parameters[0] == Type{I64}; };
  test.expect(test.builtin("__spirv_ocl_s_mad_sat", {.where = isLong}).call({{{1}}, {0, uint64_t(-5), 7}}), 7);
});

} // namespace
} // namespace libspirv::test
