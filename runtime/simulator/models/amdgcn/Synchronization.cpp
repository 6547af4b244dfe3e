// Barriers, and the instructions that stop a wave.

#include "runtime/simulator/models/Model.h"

namespace libspirv::simulator::amdgcn {
namespace {

// ds.gws.barrier(participants - 1, resource)
void globalBarrier(Lane &lane, Operands operands) {
  uint64_t &arrivals = lane.dispatch->globalBarrierArrivals;
  const uint64_t participants = operands.get(0) + 1, goal = (arrivals++ / participants + 1) * participants;
  while (arrivals < goal) {
    if (!lane.dispatch->launch.cooperative)
      throw Error("deadlock: a global barrier needs a cooperative launch");
    lane.yield();
  }
}

} // namespace

Rules synchronizationRules() {
  return {
      {"llvm.amdgcn.s.barrier",
       [](Lane &lane, Operands) {
         lane.converge(0);
         lane.barrier(false);
       }},
      {"llvm.amdgcn.wave.barrier", [](Lane &lane, Operands) { lane.converge(0); }},
      {"llvm.amdgcn.ds.gws.barrier", globalBarrier},
      {"llvm.amdgcn.s.sleep", [](Lane &lane, Operands) { lane.yield(); }},
      {"llvm.amdgcn.endpgm", [](Lane &lane, Operands) { lane.exit(); }},
  };
}

} // namespace libspirv::simulator::amdgcn
