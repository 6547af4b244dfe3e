// PTX ISA: atom, and the ld and st that carry an ordering. One lane runs at a time, so every ordering holds.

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
  return reinterpret_cast<void *>(address);
}

uint64_t load(const void *memory, Scalar type) {
  uint64_t value = 0;
  std::memcpy(&value, memory, type.bytes());
  return value;
}

void store(void *memory, Scalar type, uint64_t value) { std::memcpy(memory, &value, type.bytes()); }

// atom{.sem}{.scope}{.space}.op.type d, [a], b {, c}
Model atom(const Match &match) {
  const Scalar type = scalarOf(match[6]);
  const bool isSwap = match[4] == "cas", mayFlush = match[4] == "add" && type == device::F32;
  return [=, space = match[3], combine = operationOf(isSwap ? "exch" : match[4], type)](Lane &lane, Operands operands) {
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
  return [isLoad = match[1] == "ld", space = match[4], type = scalarOf(match[5])](Lane &lane, Operands operands) {
    void *memory = checked(lane, operands.get(isLoad), type, space);
    lane.contendFor(operands.get(isLoad));
    if (isLoad)
      operands.set(0, load(memory, type));
    else
      store(memory, type, operands.get(1));
  };
}

} // namespace

Rules atomicRules() {
  const std::string scopeAndSpace = "(.cta|.gpu|.sys)?(.global|.shared)?";
  return {
      {"atom(.relaxed|.acquire|.release|.acq_rel)?" + scopeAndSpace +
           ".(add|min|max|and|or|xor|exch|cas)(.noftz)?.([bsuf][0-9]+)",
       atom},
      {"(ld|st)(.relaxed|.acquire|.release|.volatile)?" + scopeAndSpace + ".([bsuf][0-9]+)", access},
  };
}

} // namespace libspirv::simulator::ptx
