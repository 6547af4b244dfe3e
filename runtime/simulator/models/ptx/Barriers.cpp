// PTX ISA: bar, membar, fence, mbarrier, cp.async, prefetch, and the instructions that stop a thread.

#include "runtime/simulator/models/Model.h"

namespace libspirv::simulator::ptx {
namespace {

BarrierVotes arrive(Lane &lane, uint64_t barrier, bool vote) {
  if (barrier != 0)
    throw Error("only barrier 0 is modelled");
  return lane.barrier(vote);
}

// bar.red.op.pred p, a, c
// bar.red.popc.u32 d, a, c
Model reducingBarrier(const Match &match) {
  return [operation = match["op"]](Lane &lane, Operands operands) {
    const auto [voters, votes] = arrive(lane, operands.get(1), operands.get<bool>(2));
    operands.set(0, operation == "popc" ? votes : operation == "and" ? votes == voters : votes != 0);
  };
}

/// The layout is opaque. Here the state that an arrival returns is the number of the phase.
struct MemoryBarrier {
  uint16_t valid, expected, pending, phase;

  static MemoryBarrier &at(Lane &lane, uint64_t address, bool mustBeValid = true) {
    if (!lane.isLocal(address) || address % 8 != 0)
      throw Error("an mbarrier must be an aligned word of shared memory");
    auto &barrier = *reinterpret_cast<MemoryBarrier *>(address);
    if (mustBeValid && barrier.valid != 1)
      throw Error("the mbarrier is not initialised");
    return barrier;
  }

  void arrive(unsigned count) {
    if (count > pending)
      throw Error("more arrivals than the mbarrier expects");
    pending -= count;
    if (pending == 0) {
      ++phase;
      pending = expected;
    }
  }
};

// mbarrier.arrive{_drop}{.noComplete}{.shared}.b64 state, [addr] {, count}
Model arriveAtMemoryBarrier(const Match &match) {
  return [drops = match.has("drop"), mayComplete = !match.has("noComplete")](Lane &lane, Operands operands) {
    MemoryBarrier &barrier = MemoryBarrier::at(lane, operands.get(1));
    const unsigned count = mayComplete ? 1 : operands.get<uint32_t>(2);
    if (!mayComplete && count >= barrier.pending)
      throw Error("a .noComplete arrival completes the phase");
    operands.set(0, barrier.phase);
    barrier.expected -= drops ? count : 0;
    barrier.arrive(count);
  };
}

// cp.async.{ca,cg}.shared.global [dst], [src], cp-size {, src-size}
void startCopy(Lane &lane, Operands operands) {
  const uint64_t size = operands.get(2);
  if (!lane.isLocal(operands.get(0)) || lane.isLocal(operands.get(1)) ||
      (operands.get(0) | operands.get(1)) % size != 0)
    throw Error("cp.async needs aligned addresses in shared and global memory");
  lane.pendingCopies.emplace_back([=, to = operands.get<void *>(0), from = revealed(operands.get<void *>(1)),
                                   read = operands.get<uint32_t>(operands.size() - 1)] {
    std::memcpy(std::memset(to, 0, size), from, std::min<size_t>(read, size));
  });
}

void finishCopies(Lane &lane, Operands) {
  for (const std::function<void()> &copy : lane.pendingCopies)
    copy();
  lane.pendingCopies.clear();
}

// cp.async.mbarrier.arrive{.noinc}{.shared}.b64 [addr]. Without .noinc the arrival only undoes its own increment.
Model arriveAfterCopies(const Match &match) {
  return [counts = match.has("noinc")](Lane &lane, Operands operands) {
    finishCopies(lane, operands);
    MemoryBarrier &barrier = MemoryBarrier::at(lane, operands.get(0));
    if (counts)
      barrier.arrive(1);
  };
}

} // namespace

Rules barrierRules() {
  const Model nothing = [](Lane &, Operands) {};
  return {
      {"bar.sync", [](Lane &lane, Operands operands) { arrive(lane, operands.get(0), false); }},
      {"bar.red.(op:and|or|popc).(pred|u32)", reducingBarrier},
      {"membar.(cta|gl|sys)", nothing},
      {"fence.(sc|acq_rel).(cta|gpu|sys)", nothing},
      {"nanosleep(.u32)?", [](Lane &lane, Operands) { lane.yield(); }},
      {"exit", [](Lane &lane, Operands) { lane.exit(); }},
      {"trap", [](Lane &lane, Operands) { lane.trap(); }},

      {"mbarrier.init(.shared)?.b64",
       [](Lane &lane, Operands operands) {
         const auto count = operands.get<uint16_t>(1);
         MemoryBarrier::at(lane, operands.get(0), false) = {1, count, count, 0};
       }},
      {"mbarrier.inval(.shared)?.b64",
       [](Lane &lane, Operands operands) { MemoryBarrier::at(lane, operands.get(0)) = {}; }},
      {"mbarrier.arrive(drop:_drop)?(noComplete:.noComplete)?(.shared)?.b64", arriveAtMemoryBarrier},
      {"mbarrier.test_wait(.shared)?.b64",
       [](Lane &lane, Operands operands) {
         lane.yield();
         operands.set(0, MemoryBarrier::at(lane, operands.get(1)).phase != operands.get(2));
       }},
      {"prefetch.global.L2", nothing},
      {"cp.async.commit_group", nothing},
      {"cp.async.c[ag].shared.global(.L2::[0-9]+B)?", startCopy},
      {"cp.async.wait_(all|group)", finishCopies},
      {"cp.async.mbarrier.arrive(noinc:.noinc)?(.shared)?.b64", arriveAfterCopies},
  };
}

} // namespace libspirv::simulator::ptx
