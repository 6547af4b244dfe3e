// What PTX's and AMD's instructions mean to an observer: the PTX ISA's "Memory Consistency Model", and the memory model
// of LLVM's AMDGPUUsage.

#include "runtime/simulator/lowering/Instrumentation.h"
#include "runtime/simulator/models/MatrixProduct.h"

#include "llvm/ADT/STLExtras.h"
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
    const bool computes = statement.opcode.starts_with("atom.") && !StringRef(statement.opcode).contains(".exch.");
    statement.model = [=, model = statement.model, &observation = observation](Lane &lane, Operands operands) {
      Access access{operands.get(address), type.bytes(), manner};
      const uint64_t expected = compares ? operands.get(address + 1) : 0;
      const Manner approaching{.isAtomic = true, .isUpdate = computes, .alignmentMask = uint8_t(type.bytes() - 1)};
      observation.tellApproach({access.address, access.bytes, approaching});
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

  /// The lanes use each other's memory, and the instruction orders that as a barrier before it and another after it would.
  void amongWarp() const {
    statement.model = [model = statement.model, instruction = &statement,
                       &observation = observation](Lane &lane, Operands operands) {
      const auto meet = [&] {
        const Barrier barrier{Scope::SubGroup, instruction, ~uint32_t{0}};
        observation.tell(&Observer::fence, Order{.releases = true, .scope = Scope::SubGroup});
        observation.tell(&Observer::arrive, barrier);
        meetWholeWave(lane, 0);
        observation.tell(&Observer::leave, barrier);
        observation.tell(&Observer::fence, Order{.acquires = true, .scope = Scope::SubGroup});
      };
      meet();
      model(lane, operands);
      meet();
    };
  }

  /// ds_bpermute gives zero from a lane that is not active, which would pass for a value.
  void markAbsentSource() const {
    statement.model = [model = statement.model](Lane &lane, Operands operands) {
      model(lane, operands);
      if (!(lane.mask >> operands.get<uint32_t>(1) / 4 % lane.gpu().lanes & 1))
        operands.set(0, uint32_t(Marker));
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

/// It counts as made when it is begun, by the work-item that begins it.
void tellCopy(Observation &observation, Operands operands) {
  const bool isWhole = operands.size() == 3 || operands.get<uint32_t>(3) == operands.get(2);
  Access from{operands.get(1), operands.get<uint32_t>(operands.size() - 1), {.reads = true}};
  Access to{operands.get(0),
            operands.get(2),
            {.writes = true},
            isWhole ? revealed(operands.get<const std::byte *>(1)) : nullptr};
  if (from.bytes != 0)
    observation.tell(from);
  observation.tell(to);
}

/// SYCL's shuffles have all lanes as their mask. Of those only select_from_group lets each name its own source.
void tellShuffle(Observation &observation, Operands operands, bool isIndexed) {
  observation.tell(&Observer::shuffle);
  if (operands.get<uint32_t>(operands.size() - 1) == ~0U)
    observation.tell(&Observer::reach,
                     Collective{Scope::SubGroup, isIndexed ? 0 : operands.get<uint32_t>(operands.size() - 3), nullptr});
}

void observe(Statement &statement, Observation &observation) {
  const Watcher watcher(statement, observation);
  const auto is = [&](auto... starts) { return (StringRef(statement.opcode).starts_with(starts) || ...); };
  const Order order = orderOf(statement.opcode);
  const Manner arrival{.writes = true, .isUpdate = true, .order = {.releases = true, .scope = Scope::WorkGroup}};
  // A plain load or store is told by its lane.
  const bool isOrdered =
      llvm::any_of(std::array{".relaxed", ".acquire", ".release", ".volatile", ".cta", ".gpu", ".sys"},
                   [&](const char *part) { return StringRef(statement.opcode).contains(part); });
  if (is("llvm.amdgcn.ds.bpermute") && observation.regions)
    watcher.markAbsentSource();
  if (is("atom."))
    watcher.asAtomic(1, {.reads = true, .writes = true, .isUpdate = true, .order = order});
  else if (is("ld.") && isOrdered)
    watcher.asAtomic(1, {.reads = true, .order = order});
  else if (is("st.") && isOrdered)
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
  else if (is("cp.async.ca.", "cp.async.cg."))
    watcher.before(tellCopy);
  else if (is("ldmatrix.") || (is("llvm.nvvm.wmma.") && !StringRef(statement.opcode).contains(".mma.")))
    watcher.amongWarp();
  else if (is("shfl."))
    watcher.before([isIndexed = is("shfl.sync.idx")](Observation &observation, Operands operands) {
      tellShuffle(observation, operands, isIndexed);
    });
  else if (is("llvm.amdgcn.ds.bpermute", "llvm.amdgcn.ds.swizzle"))
    watcher.before([](Observation &observation, Operands) { observation.tell(&Observer::shuffle); });
}

} // namespace

void observeInstructions(Site &site, Observation &observation) {
  for (Statement &statement : site.statements)
    observe(statement, observation);
}

} // namespace libspirv::simulator
