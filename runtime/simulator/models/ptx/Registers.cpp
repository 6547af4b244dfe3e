// PTX ISA, "Special Registers", and the moves and comparisons that join the statements of an asm block.

#include "runtime/simulator/scheduler/Registers.h"
#include "runtime/simulator/models/Model.h"

namespace libspirv::simulator::ptx {
namespace {

Model launchRegister(const Match &match) {
  const auto &[item, groupSize, group, groups] = runtime::ids;
  return IdRead(match[1] == "tid"     ? item
                : match[1] == "ntid"  ? groupSize
                : match[1] == "ctaid" ? group
                                      : groups,
                match[2]);
}

Model laneMask(const Match &match) {
  return [relation = match[1]](Lane &lane, Operands operands) {
    const uint32_t self = 1U << lane.index, below = self - 1, above = ~below & ~self;
    operands.set(0, (relation[0] == 'l' ? below : relation[0] == 'g' ? above : 0) | (relation[1] == 't' ? 0 : self));
  };
}

/// For a cooperative launch the driver passes a zeroed buffer: the high half of its address in 1, the low in 2.
Model environmentRegister(const Match &match) {
  return [shift = match[1] == "1" ? 32 : 0](Lane &lane, Operands operands) {
    lane.dispatch->runtimeData.resize(lane.dispatch->launch.cooperative);
    operands.set(0, uint32_t(reinterpret_cast<uint64_t>(lane.dispatch->runtimeData.data()) >> shift));
  };
}

Model isSpace(const Match &match) {
  return [space = match[1]](Lane &lane, Operands operands) {
    const uint64_t address = operands.get(1);
    operands.set(0, space == (lane.isLocal(address) ? "shared" : lane.isPrivate(address) ? "local" : "global"));
  };
}

} // namespace

Rules registerRules() {
  return {
      {"%(tid|ntid|ctaid|nctaid).([xyz])", launchRegister},
      {"%laneid", [](Lane &lane, Operands operands) { operands.set(0, lane.index); }},
      {"%warpsize", [](Lane &, Operands operands) { operands.set(0, 32); }},
      {"%lanemask.(eq|lt|le|gt|ge)", laneMask},
      {"%envreg([12])", environmentRegister},
      {"implicit.offset", [](Lane &lane, Operands operands) { operands.set(0, &lane.dispatch->launch.offset); }},
      {"isspacep.(global|shared|local)", isSpace},
      {"setp.ne.[bsu]32",
       [](Lane &, Operands operands) { operands.set(0, operands.get<int>(1) != operands.get<int>(2)); }},
      {"selp.[bsu](16|32|64)",
       [](Lane &, Operands operands) { operands.set(0, operands.get(operands.get<bool>(3) ? 1 : 2)); }},
  };
}

} // namespace libspirv::simulator::ptx
