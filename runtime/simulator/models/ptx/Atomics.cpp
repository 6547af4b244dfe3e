// PTX ISA: atom, ld and st. One lane runs at a time, so every ordering holds.

#include "runtime/simulator/models/Model.h"

#include <cmath>

namespace libspirv::simulator::ptx {
namespace {

using device::Scalar;

/// Checks the address as the hardware would.
void *checked(const Lane &lane, uint64_t address, Scalar type, const std::string &space) {
  if (address % type.bytes() != 0)
    throw Error("misaligned address");
  if (lane.isPrivate(address) || (!space.empty() && lane.isLocal(address) != (space == ".shared")))
    throw Error("the address is not in the instruction's state space");
  return reinterpret_cast<void *>(revealed(address));
}

uint64_t load(const void *memory, Scalar type) {
  uint64_t value = 0;
  std::memcpy(&value, memory, type.bytes());
  return value;
}

void store(void *memory, Scalar type, uint64_t value) { std::memcpy(memory, &value, type.bytes()); }

// atom{.sem}{.scope}{.space}.op.type d, [a], b {, c}
Model atom(const Match &match) {
  const Scalar type = scalarOf(match["type"]);
  const std::string op = match["op"], space = match["space"];
  const bool isSwap = op == "cas", mayFlush = op == "add" && type == device::F32;
  return [=, combine = operationOf(isSwap ? "exch" : op, type)](Lane &lane, Operands operands) {
    void *memory = checked(lane, operands.get(1), type, space);
    if (lane.isResultUsed)
      lane.contendFor(operands.get(1));
    const uint64_t old = load(memory, type);
    // In global memory atom.add.f32 flushes subnormal inputs and results.
    const auto flush = [&](uint64_t bits) {
      return mayFlush && !lane.isLocal(operands.get(1)) && (bits & 0x7F800000) == 0 ? bits & 0x80000000 : bits;
    };
    if (!isSwap || old == (operands.get(2) & type.mask()))
      store(memory, type, flush(combine(flush(old), flush(operands.get(isSwap ? 3 : 2)))));
    operands.set(0, old);
  };
}

// ld{.sem}{.scope}{.space}.type d, [a]
// st{.sem}{.scope}{.space}.type [a], b
Model access(const Match &match) {
  const Scalar type = scalarOf(match["type"]);
  return [=, isLoad = match["op"] == "ld", space = match["space"]](Lane &lane, Operands operands) {
    void *memory = checked(lane, operands.get(isLoad), type, space);
    lane.contendFor(operands.get(isLoad));
    if (isLoad)
      operands.set(0, load(memory, type));
    else
      store(memory, type, operands.get(1));
  };
}

// ld{.space}{.cop}{.nc}{.vec}.type d, [a]
// st{.space}{.cop}{.vec}.type [a], b
Model plainAccess(const Match &match) {
  return [type = scalarOf(match["type"]), isLoad = match["op"] == "ld"](Lane &lane, Operands operands) {
    const size_t count = operands.size() - 1;
    const uint64_t start = operands.get(isLoad ? count : 0);
    if (start % (count * type.bytes()) != 0)
      throw Error("misaligned address");
    for (size_t index = 0; index < count; ++index)
      if (const uint64_t address = start + index * type.bytes(); isLoad)
        operands.set(index, type.toInteger(lane.read(address, type.bytes())));
      else
        lane.write(address, type.bytes(), operands.get(1 + index));
  };
}

} // namespace

Rules atomicRules() {
  const std::string scope = "(.cta|.gpu|.sys)?", space = "(space:.global|.shared)?", type = ".(type:[bsuf][0-9]+)";
  const std::string op = ".(op:add|min|max|and|or|xor|exch|cas)";
  return {{"atom(.relaxed|.acquire|.release|.acq_rel)?" + scope + space + op + "(.noftz)?" + type, atom},
          {"(op:ld|st)" + space + "(.nc|.c[agsv]|.lu|.w[bt]|.L[12]::[a-zB0-9_]+)*(.v2|.v4)?" + type, plainAccess},
          {"(op:ld|st)(.relaxed|.acquire|.release|.volatile)?" + scope + space + type, access}};
}

} // namespace libspirv::simulator::ptx
