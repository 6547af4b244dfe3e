#include "runtime/simulator/scheduler/Scheduler.h"

#include "runtime/simulator/models/Model.h"

#include <csignal>

using libspirv::device::text;

namespace libspirv::simulator {

/// Runs each wave as far as it can go before the next, which is the schedule that best exposes a missing barrier.
class Scheduler {
public:
  Scheduler(Dispatch &dispatch, const std::function<void()> &workItem)
      : dispatch(dispatch), workItem(workItem), reversed(dispatch.machine.options.reversed) {
    instance = this;
    [[maybe_unused]] static const bool CatchesBadAddresses = catchBadAddresses();
    runtime::ids.groupSize = dispatch.launch.groupSize;
    runtime::ids.groups = dispatch.launch.groups;
  }
  ~Scheduler() { instance = nullptr; }

  void run() {
    const size_t count = dispatch.launch.groups.count();
    std::vector<ResidentGroup> resident(dispatch.launch.cooperative ? count : 1);
    for (size_t first = 0; first < count; first += resident.size()) {
      for (size_t index = 0; index < resident.size(); ++index)
        place(resident[index], inOrder(first + index, count));
      runtime::patience = dispatch.machine.options.patience;
      for (bool unfinished = true; unfinished;) {
        unfinished = false;
        for (ResidentGroup &group : resident)
          unfinished |= advance(group);
      }
    }
  }

  /// No exception may unwind through the JIT's frames, so the fiber is abandoned and run() throws it.
  template <typename Action> static void guarded(const Action &action) {
    Lane &lane = *instance->current;
    try {
      action(lane);
      return;
    } catch (const device::Trap &trap) {
      instance->failure = std::make_exception_ptr(device::Trap(describe(lane, trap.what()), lane.dispatch->output));
    } catch (const std::exception &error) {
      instance->failure = std::make_exception_ptr(Error(describe(lane, error.what())));
    }
    lane.exit();
  }

private:
  using State = Lane::State;
  struct Wave {
    std::span<Lane> lanes;
    std::array<uint64_t, 64> values;
  };

  struct ResidentGroup : Group {
    std::vector<Lane> lanes;
    std::vector<Wave> waves;
  };

  static std::string describe(const Lane &lane, const std::string &problem) {
    const auto point = [](Dim3 id) { return text('(', id.x, ',', id.y, ',', id.z, ')'); };
    return text("kernel '", lane.dispatch->kernel, "', group ", point(lane.group->id), ", item ", point(lane.localId),
                ", lane ", lane.index, ": ", problem);
  }

  /// The handler has a stack of its own, since the fault may be that a work-item's is full. It never returns to a lane.
  static bool catchBadAddresses() {
    static std::array<std::byte, 1 << 18> memory;
    const stack_t stack{.ss_sp = memory.data(), .ss_flags = 0, .ss_size = memory.size()};
    struct sigaction action{};
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    action.sa_sigaction = [](int, siginfo_t *fault, void *context) {
      const auto *top = reinterpret_cast<void *>(static_cast<ucontext_t *>(context)->uc_mcontext.gregs[REG_RSP]);
      const Lane *lane = instance ? instance->current : nullptr;
      if (lane && lane->fiber && lane->fiber->holds(top))
        guarded([&](Lane &) { throw Error("bad address ", fault->si_addr); });
      std::signal(SIGSEGV, SIG_DFL);
    };
    return sigaltstack(&stack, nullptr) == 0 && sigaction(SIGSEGV, &action, nullptr) == 0;
  }

  static void enter() {
    instance->workItem();
    instance->current->exit();
  }

  void place(ResidentGroup &group, size_t index) {
    const size_t size = dispatch.launch.groupSize.count(), width = dispatch.machine.gpu.lanes;
    if (group.lanes.empty()) {
      group.lanes = std::vector<Lane>(size);
      group.waves.resize((size + width - 1) / width);
      group.localMemory.resize(dispatch.localBytes / sizeof(Block) + 1);
      for (size_t item = 0; item < size; ++item) {
        Wave &wave = group.waves[item / width];
        wave.lanes = std::span(group.lanes).subspan(item - item % width, item % width + 1);
        Lane &lane = group.lanes[item];
        lane.dispatch = &dispatch;
        lane.group = &group;
        lane.localId = dispatch.launch.groupSize.point(item);
        lane.index = item % width;
        lane.waveValues = &wave.values;
      }
    }
    group.id = dispatch.launch.groups.point(index);
    std::fill_n(reinterpret_cast<uint64_t *>(group.localMemory.data()), (dispatch.localBytes + 7) / 8, Marker);
    for (Lane &lane : group.lanes)
      lane.state = State::Ready;
  }

  [[nodiscard]] size_t inOrder(size_t turn, size_t count) const { return reversed ? count - 1 - turn : turn; }

  /// Returns whether the group has more to do.
  bool advance(ResidentGroup &group) {
    runtime::ids.group = group.id;
    runtime::localMemory = group.localMemory.data();
    bool yielded = false;
    for (size_t turn = 0; turn < group.waves.size(); ++turn)
      yielded |= advance(group.waves[inOrder(turn, group.waves.size())]);
    if (yielded)
      return true;

    BarrierVotes votes;
    for (const Lane &lane : group.lanes)
      if (lane.state == State::AtBarrier) {
        ++votes.voters;
        votes.votes += lane.value;
      } else if (lane.state != State::Exited) {
        throw Error(describe(lane, text("deadlock: lanes of mask 0x", std::hex, lane.mask, " never join this one")));
      }
    for (Lane &lane : group.lanes)
      if (lane.state == State::AtBarrier) {
        lane.votes = votes;
        lane.state = State::Ready;
      }
    return votes.voters != 0;
  }

  /// Returns whether the wave can go on without the others.
  bool advance(Wave &wave) {
    while (true) {
      bool yielded = false, synchronizing = false;
      unsigned hindmost = ~0U;
      for (size_t turn = 0; turn < wave.lanes.size(); ++turn) {
        Lane &lane = wave.lanes[inOrder(turn, wave.lanes.size())];
        if (lane.state == State::Ready || lane.state == State::Yielded)
          resume(lane);
        yielded |= lane.state == State::Yielded;
        synchronizing |= lane.state == State::Synchronizing;
        if (lane.state == State::Converging)
          hindmost = std::min(hindmost, lane.position);
      }
      // From sm_70 on, lanes that poll do not hold up the rest of their warp.
      const bool lockstep = !dispatch.machine.gpu.isNvidia() || dispatch.machine.gpu.version < 70;
      const bool released =
          (synchronizing && releaseSynchronized(wave)) || (!(yielded && lockstep) && releaseAt(wave, hindmost));
      if (yielded || !released)
        return yielded;
    }
  }

  [[gnu::always_inline]] void resume(Lane &lane) {
    if (!lane.fiber) {
      lane.fiber = spareFibers.empty() ? std::make_unique<Fiber>() : takeSpareFiber();
      lane.fiber->restart(enter);
    }
    current = &lane;
    runtime::ids.item = lane.localId;
    lane.fiber->resume();
    if (failure)
      std::rethrow_exception(failure);
    if (lane.state == State::Exited)
      spareFibers.push_back(std::move(lane.fiber));
  }

  static std::unique_ptr<Fiber> takeSpareFiber() {
    std::unique_ptr<Fiber> fiber = std::move(spareFibers.back());
    spareFibers.pop_back();
    return fiber;
  }

  template <typename Predicate> static uint64_t lanesWhere(const Wave &wave, const Predicate &predicate) {
    uint64_t mask = 0;
    for (const Lane &lane : wave.lanes)
      mask |= uint64_t{predicate(lane)} << lane.index;
    return mask;
  }

  static void release(Wave &wave, uint64_t mask) {
    for (Lane &lane : wave.lanes)
      if (mask >> lane.index & 1) {
        wave.values[lane.index] = lane.value;
        lane.mask = mask;
        lane.state = State::Ready;
      }
  }

  static bool releaseSynchronized(Wave &wave) {
    bool released = false;
    for (const Lane &first : wave.lanes) {
      if (first.state != State::Synchronizing)
        continue;
      const uint64_t awaited =
          first.mask & lanesWhere(wave, [](const Lane &lane) { return lane.state != State::Exited; });
      const uint64_t arrived = lanesWhere(wave, [&](const Lane &lane) {
        return lane.state == State::Synchronizing && lane.mask == first.mask && lane.instruction == first.instruction;
      });
      if (arrived == awaited) {
        release(wave, arrived);
        released = true;
      }
    }
    return released;
  }

  static bool releaseAt(Wave &wave, unsigned position) {
    const uint64_t mask = lanesWhere(
        wave, [&](const Lane &lane) { return lane.state == State::Converging && lane.position == position; });
    release(wave, mask);
    return mask != 0;
  }

  static inline Scheduler *instance = nullptr;
  static inline std::vector<std::unique_ptr<Fiber>> spareFibers;

  Dispatch &dispatch;
  const std::function<void()> &workItem;
  bool reversed;
  Lane *current = nullptr;
  std::exception_ptr failure;
};

void runDispatch(Dispatch &dispatch, const std::function<void()> &workItem) {
  const size_t size = dispatch.launch.groupSize.count();
  if (size == 0 || size > 1024 || dispatch.launch.groups.count() == 0)
    throw Error("kernel '", dispatch.kernel, "' needs at least one work-group, of 1 to 1024 items");
  Scheduler(dispatch, workItem).run();
}

void runtime::execute(const Site *site, uint64_t *slots) {
  Scheduler::guarded([&](Lane &lane) {
    lane.position = site->position;
    for (const Statement &statement : site->statements)
      statement.model(lane, {slots, statement.operands});
  });
}

void runtime::reportHang() {
  Scheduler::guarded([](Lane &) { throw Error("hang: a loop does not end"); });
}

} // namespace libspirv::simulator
