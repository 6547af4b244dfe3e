// Barriers, hints to the scheduler, and the instructions that stop a wave.

#include "runtime/simulator/models/Model.h"

namespace libspirv::simulator::amdgcn {

Rules synchronizationRules() {
  return {
      {"llvm.amdgcn.s.barrier",
       [](Lane &lane, Operands) {
         lane.converge(0);
         lane.barrier(false);
       }},
      {"llvm.amdgcn.wave.barrier", [](Lane &lane, Operands) { lane.converge(0); }},
      {"llvm.amdgcn.(s.waitcnt|s.setprio|s.nop|sched(.group)?.barrier|iglp.opt)", [](Lane &, Operands) {}},
      {"llvm.amdgcn.s.sleep", [](Lane &lane, Operands) { lane.yield(); }},
      {"llvm.amdgcn.endpgm", [](Lane &lane, Operands) { lane.exit(); }},
  };
}

} // namespace libspirv::simulator::amdgcn
