// PTX ISA: comparisons, logic, shifts, and the plain integer instructions that programs write in inline assembly.

#include "runtime/simulator/models/Model.h"

namespace libspirv::simulator::ptx {
namespace {

using device::Scalar;

Scalar typeOf(const Match &match) { return match["type"] == "pred" ? device::Bool : scalarOf(match["type"]); }

std::partial_ordering compare(Scalar type, uint64_t a, uint64_t b) {
  if (type.kind == Scalar::Float)
    return type.toDouble(a) <=> type.toDouble(b);
  return type.kind == Scalar::Signed ? type.toInteger(a) <=> type.toInteger(b)
                                     : (a & type.mask()) <=> (b & type.mask());
}

// setp.CmpOp{.BoolOp}.type p[|q], a, b {, c}
Model setPredicate(const Match &match) {
  // Whether it holds for less, equal and greater.
  static const std::map<std::string, std::array<bool, 3>> Relations = {
      {"eq", {false, true, false}}, {"ne", {true, false, true}},  {"lt", {true, false, false}},
      {"le", {true, true, false}},  {"gt", {false, false, true}}, {"ge", {false, true, true}},
      {"lo", {true, false, false}}, {"ls", {true, true, false}},  {"hi", {false, false, true}},
      {"hs", {false, true, true}},  {"num", {true, true, true}},  {"nan", {}}};
  return [holds = Relations.at(match["relation"]), ifUnordered = match.has("u") || match["relation"] == "nan",
          type = typeOf(match),
          join = match.has("op") ? operationOf(match["op"], device::Bool) : nullptr](Lane &, Operands operands) {
    const size_t last = operands.size() - 1, a = last - (join ? 2 : 1);
    const std::partial_ordering order = compare(type, operands.get(a), operands.get(a + 1));
    const bool result =
        order == std::partial_ordering::unordered ? ifUnordered : holds[std::is_gteq(order) + std::is_gt(order)];
    const uint64_t other = operands.get(last);
    for (size_t index = 0; index < a; ++index)
      operands.set(index, join ? join(result != (index == 1), other) & 1 : result != (index == 1));
  };
}

// op.type d, a, b
Model binary(const Match &match) {
  return [type = typeOf(match), operation = operationOf(match["op"], typeOf(match))](Lane &, Operands operands) {
    operands.set(0, operation(operands.get(1), operands.get(2)) & type.mask());
  };
}

// op.type d, a
Model unary(const Match &match) {
  return [type = typeOf(match), name = match["op"]](Lane &, Operands operands) {
    const uint64_t a = operands.get(1) & type.mask();
    const uint64_t result = name == "not"                            ? ~a
                            : name == "popc"                         ? std::popcount(a)
                            : name == "neg" || type.toInteger(a) < 0 ? -a
                                                                     : a;
    operands.set(0, result & type.mask());
  };
}

// shl.type d, a, b, and shr alike. The count is clamped to the width.
Model shift(const Match &match) {
  return [type = typeOf(match), isLeft = match["op"] == "shl"](Lane &, Operands operands) {
    const unsigned count = std::min(operands.get<uint32_t>(2), type.bits);
    const __int128 wide = type.kind == Scalar::Signed ? __int128{type.toInteger(operands.get(1))}
                                                      : __int128{operands.get(1) & type.mask()};
    operands.set(0, uint64_t(isLeft ? wide << count : wide >> count) & type.mask());
  };
}

// shf.{l,r}.{clamp,wrap}.b32 d, a, b, c
Model funnelShift(const Match &match) {
  return [isLeft = match["way"] == "l", clamps = match["mode"] == "clamp"](Lane &, Operands operands) {
    const unsigned count = clamps ? std::min(operands.get<uint32_t>(3), 32U) : operands.get(3) % 32;
    const uint64_t both = operands.get(2) << 32 | operands.get<uint32_t>(1);
    operands.set(0, uint32_t(isLeft ? both << count >> 32 : both >> count));
  };
}

// mul.wide.type d, a, b
// mad.wide.type d, a, b, c
Model wideProduct(const Match &match) {
  return [type = typeOf(match)](Lane &, Operands operands) {
    const uint64_t product = uint64_t(type.toInteger(operands.get(1))) * uint64_t(type.toInteger(operands.get(2)));
    operands.set(0, (product + (operands.size() == 4 ? operands.get(3) : 0)) & ~uint64_t{0} >> (64 - 2 * type.bits));
  };
}

// div.type d, a, b, and rem alike
Model divide(const Match &match) {
  return [type = typeOf(match), isRemainder = match["op"] == "rem"](Lane &, Operands operands) {
    const auto wide = [&](size_t operand) {
      return type.kind == Scalar::Signed ? __int128{type.toInteger(operands.get(operand))}
                                         : __int128{operands.get(operand) & type.mask()};
    };
    operands.set(0,
                 (wide(2) == 0 ? Marker : uint64_t(isRemainder ? wide(1) % wide(2) : wide(1) / wide(2))) & type.mask());
  };
}

// cvt{.sat}.dtype.atype d, a. A register that is wider than dtype gets its extension.
Model convertInteger(const Match &match) {
  return [to = scalarOf(match["to"]), from = typeOf(match), saturates = match.has("sat")](Lane &, Operands operands) {
    uint64_t value = from.toInteger(operands.get(1));
    if (const uint64_t highest = to.mask() >> (to.kind == Scalar::Signed);
        saturates && from.kind == Scalar::Signed && int64_t(value) < 0)
      value = std::max<int64_t>(int64_t(value), to.kind == Scalar::Signed ? int64_t(~highest) : 0);
    else if (saturates)
      value = std::min(value, highest);
    operands.set(0, to.toInteger(value));
  };
}

} // namespace

Rules logicRules() {
  const std::string integer = "(type:[su](16|32|64))", bits = "(type:b(16|32|64)|pred)";
  const Model move = [](Lane &, Operands operands) { operands.set(0, operands.get(1)); };
  return {
      {"setp.(relation:eq|ne|l[teos]|g[te]|h[is]|num|nan)(u:u)?(.(op:and|or|xor))?.(type:[bsuf](16|32|64))",
       setPredicate},
      {"selp.[bsuf](16|32|64)",
       [](Lane &, Operands operands) { operands.set(0, operands.get(operands.get<bool>(3) ? 1 : 2)); }},
      {"(op:and|or|xor)." + bits, binary},
      {"(op:min|max)." + integer, binary},
      {"(op:not|popc)." + bits, unary},
      {"(op:abs|neg).(type:s(16|32|64))", unary},
      {"(op:shl|shr).(type:[bsu](16|32|64))", shift},
      {"shf.(way:l|r).(mode:clamp|wrap).b32", funnelShift},
      {"(mul|mad).wide.(type:[su](16|32))", wideProduct},
      {"(op:div|rem)." + integer, divide},
      {"cvt(sat:.sat)?.(to:[su][0-9]+).(type:[su][0-9]+)", convertInteger},
      // There is one address space, and the low half of an address in shared memory stands for all of it.
      {"cvta(.to)?.(global|shared).u64|mov.pred", move},
  };
}

} // namespace libspirv::simulator::ptx
