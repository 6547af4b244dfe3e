// PTX ISA: shfl.sync, vote.sync, match.sync, redux.sync, activemask and bar.warp.sync.

#include "runtime/simulator/models/Model.h"

namespace libspirv::simulator::ptx {
namespace {

/// Meets the lanes of the last operand, the member mask.
class Rendezvous {
public:
  explicit Rendezvous(const Match &match) : opcode(std::hash<std::string>()(match.name)) {}

  Meeting operator()(Lane &lane, Operands operands, uint64_t value) const {
    // Before sm_70 the lanes must be at the very same instruction, and not only at one of the same kind.
    const uint64_t instruction = lane.gpu().version < 70 ? lane.position : opcode;
    return lane.synchronize(operands.get<uint32_t>(operands.size() - 1), instruction, value);
  }

private:
  uint64_t opcode;
};

// shfl.sync.mode.b32 d[|p], a, b, c, membermask
Model shuffle(const Match &match) {
  return [meet = Rendezvous(match), mode = match["mode"][0]](Lane &lane, Operands operands) {
    const size_t a = operands.size() - 4;
    const int self = int(lane.index), b = operands.get<int>(a + 1) & 31, c = operands.get<int>(a + 2);
    const int segment = c >> 8 & 31, first = self & segment, limit = first | (c & 31 & ~segment);
    const int source = mode == 'u'   ? self - b
                       : mode == 'd' ? self + b
                       : mode == 'b' ? self ^ b
                                     : first | (b & ~segment);
    const bool inRange = mode == 'u' ? source >= limit : source <= limit;
    operands.set(0, uint32_t(meet(lane, operands, operands.get(a)).valueOr(inRange ? source : self, Marker)));
    if (a == 2)
      operands.set(1, inRange);
  };
}

// vote.sync.mode.pred d, a, membermask
// vote.sync.ballot.b32 d, a, membermask
Model vote(const Match &match) {
  return [meet = Rendezvous(match), mode = match["mode"]](Lane &lane, Operands operands) {
    const Meeting meeting = meet(lane, operands, operands.get<bool>(1));
    const uint64_t ballot = meeting.ballot();
    const bool all = ballot == meeting.mask, any = ballot != 0;
    operands.set(0, mode == "ballot" ? ballot : mode == "all" ? all : mode == "any" ? any : all || !any);
  };
}

// match.any.sync.type d, a, membermask
// match.all.sync.type d[|p], a, membermask
Model matchValues(const Match &match) {
  return [meet = Rendezvous(match), any = match["mode"] == "any", type = scalarOf(match["type"])](Lane &lane,
                                                                                                  Operands operands) {
    const uint64_t value = operands.get(operands.size() - 2) & type.mask();
    const Meeting meeting = meet(lane, operands, value);
    const uint64_t same = meeting.matching(value);
    operands.set(0, any || same == meeting.mask ? same : 0);
    if (operands.size() == 4)
      operands.set(1, same == meeting.mask);
  };
}

// redux.sync.op.type dst, src, membermask
Model redux(const Match &match) {
  return [meet = Rendezvous(match), combine = operationOf(match["op"], scalarOf(match["type"]))](Lane &lane,
                                                                                                 Operands operands) {
    const Meeting meeting = meet(lane, operands, operands.get<uint32_t>(1));
    operands.set(0, meeting.once([&] {
      uint64_t result = meeting.values[lane.index];
      for (unsigned other = 0; other < 32; ++other)
        if (other != lane.index && meeting.has(other))
          result = combine(result, meeting.values[other]);
      return result;
    }));
  };
}

} // namespace

Rules laneRules() {
  return {
      {"shfl.sync.(mode:up|down|bfly|idx).b32", shuffle},
      {"vote.sync.(mode:all|any|uni|ballot).(pred|b32)", vote},
      {"match.(mode:any|all).sync.(type:b32|b64)", matchValues},
      {"redux.sync.(op:add|min|max|and|or|xor).(type:[bsu]32)", redux},
      {"activemask(.b32)?", [](Lane &lane, Operands operands) { operands.set(0, lane.converge(0).mask); }},
      {"bar.warp.sync",
       [](const Match &match) -> Model {
         return [meet = Rendezvous(match)](Lane &lane, Operands operands) { meet(lane, operands, 0); };
       }},
  };
}

} // namespace libspirv::simulator::ptx
