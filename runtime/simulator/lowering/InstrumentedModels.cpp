// What PTX's and AMD's instructions mean to an observer: the PTX ISA's "Memory Consistency Model", and the memory model
// of LLVM's AMDGPUUsage.

#include "runtime/simulator/lowering/Instrumentation.h"

#include "llvm/ADT/StringRef.h"

using llvm::StringRef;

namespace libspirv::simulator {
namespace {

/// Without a scope an atom has the device's, and so has what is volatile. A fence has both orderings.
Order orderOf(StringRef opcode) {
  const bool hasBoth = opcode.contains(".acq_rel") || opcode.starts_with("membar") || opcode.starts_with("fence");
  return {hasBoth || opcode.contains(".acquire"), hasBoth || opcode.contains(".release"),
          opcode.contains(".cta") ? Scope::WorkGroup : Scope::Device};
}

class Watcher {
public:
  Watcher(Statement &statement, Observation &observation) : statement(statement), observation(observation) {}

  /// `address` is an operand's number. A compare-exchange has what it expects in the next, and what it found in the first.
  void asAtomic(size_t address, Manner manner) const {
    manner.isAtomic = true;
    device::Scalar type = device::U64;
    // Such an instruction has no model either.
    if (StringRef(statement.opcode).rsplit('.').second.substr(1).getAsInteger(10, type.bits))
      return;
    const bool compares = StringRef(statement.opcode).contains(".cas.");
    statement.model = [=, model = statement.model, &observation = observation](Lane &lane, Operands operands) {
      Access access{operands.get(address), type.bytes(), manner};
      const uint64_t expected = compares ? operands.get(address + 1) : 0;
      model(lane, operands);
      access.manner.writes &= !compares || ((operands.get(0) ^ expected) & type.mask()) == 0;
      observation.tell(access);
    };
  }

  /// PTX's barriers order memory among those who wait. AMD's need fences beside them.
  void asBarrier(Scope scope, bool isPtx) const {
    statement.model = [=, model = statement.model, instruction = &statement,
                       &observation = observation](Lane &lane, Operands operands) {
      const uint64_t party = scope == Scope::WorkGroup ? 0 : isPtx ? operands.get<uint32_t>(0) : lane.position;
      const Barrier barrier{scope, instruction, party};
      if (isPtx)
        observation.tell(&Observer::fence, Order{.releases = true, .scope = scope});
      observation.tell(&Observer::arrive, barrier);
      model(lane, operands);
      observation.tell(&Observer::leave, barrier);
      if (isPtx)
        observation.tell(&Observer::fence, Order{.acquires = true, .scope = scope});
    };
  }

  template <typename Tell> void before(const Tell &tell) const {
    statement.model = [=, model = statement.model, &observation = observation](Lane &lane, Operands operands) {
      tell(observation, operands);
      model(lane, operands);
    };
  }

private:
  Statement &statement;
  Observation &observation;
};

/// It counts as made when it is begun, by the item that begins it.
void tellCopy(Observation &observation, Operands operands) {
  Access from{operands.get(1), operands.get(2), {.reads = true}};
  Access to{operands.get(0), operands.get(2), {.writes = true}, operands.get<const std::byte *>(1)};
  observation.tell(from);
  observation.tell(to);
}

void observe(Statement &statement, Observation &observation) {
  const Watcher watcher(statement, observation);
  const auto is = [&](auto... starts) { return (StringRef(statement.opcode).starts_with(starts) || ...); };
  const Order order = orderOf(statement.opcode);
  const Manner arrival{.writes = true, .isUpdate = true, .order = {.releases = true, .scope = Scope::WorkGroup}};
  if (is("atom."))
    watcher.asAtomic(1, {.reads = true, .writes = true, .isUpdate = true, .order = order});
  else if (is("ld."))
    watcher.asAtomic(1, {.reads = true, .order = order});
  else if (is("st."))
    watcher.asAtomic(0, {.writes = true, .order = order});
  else if (is("membar.", "fence."))
    watcher.before([=](Observation &observation, Operands) { observation.tell(&Observer::fence, order); });
  else if (is("bar.sync", "bar.red.", "llvm.amdgcn.s.barrier"))
    watcher.asBarrier(Scope::WorkGroup, is("bar."));
  else if (is("bar.warp.sync", "llvm.amdgcn.wave.barrier"))
    watcher.asBarrier(Scope::SubGroup, is("bar."));
  else if (is("mbarrier.init"))
    watcher.asAtomic(0, {.writes = true});
  else if (is("mbarrier.arrive"))
    watcher.asAtomic(1, arrival);
  else if (is("cp.async.mbarrier.arrive"))
    watcher.asAtomic(0, arrival);
  else if (is("mbarrier.test_wait"))
    watcher.asAtomic(1, {.reads = true, .order = {.acquires = true, .scope = Scope::WorkGroup}});
  else if (is("cp.async.ca."))
    watcher.before(tellCopy);
  else if (is("shfl.", "llvm.amdgcn.ds.bpermute", "llvm.amdgcn.ds.swizzle"))
    watcher.before([](Observation &observation, Operands) { observation.tell(&Observer::shuffle); });
}

} // namespace

void observeInstructions(Site &site, Observation &observation) {
  for (Statement &statement : site.statements)
    observe(statement, observation);
}

} // namespace libspirv::simulator
