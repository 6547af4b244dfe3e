#include "runtime/simulator/scheduler/Scheduler.h"

#include "runtime/simulator/scheduler/Guest.h"
#include "runtime/simulator/scheduler/Watchdog.h"

#include <deque>
#include <utility>

using libspirv::device::text;

namespace libspirv::simulator {
namespace {

/// Calls `action` with each lane of `mask`.
template <typename Action> void forEach(Lane *lanes, uint64_t mask, const Action &action) {
  for (; mask != 0; mask &= mask - 1)
    action(lanes[std::countr_zero(mask)]);
}

template <typename Predicate> uint64_t lanesWhere(Lane *lanes, uint64_t mask, const Predicate &predicate) {
  uint64_t found = 0;
  forEach(lanes, mask, [&](const Lane &lane) { found |= uint64_t{predicate(lane)} << lane.index; });
  return found;
}

void release(Wave &wave, Lane *lanes, uint64_t mask, uint64_t &reason) {
  forEach(lanes, mask, [&](Lane &lane) {
    wave.values[lane.index] = lane.value;
    lane.mask = mask;
  });
  wave.results[std::countr_zero(mask)].reset();
  reason &= ~mask;
  wave.ready |= mask;
}

bool releaseSynchronized(Wave &wave, Lane *lanes) {
  const uint64_t before = wave.synchronizing;
  for (uint64_t unseen = before; unseen != 0;) {
    const Lane &first = lanes[std::countr_zero(unseen)];
    const uint64_t arrived = lanesWhere(lanes, unseen, [&](const Lane &lane) {
      return lane.mask == first.mask && lane.instruction == first.instruction;
    });
    if (arrived == (first.mask & wave.alive()))
      release(wave, lanes, arrived, wave.synchronizing);
    unseen &= ~arrived;
  }
  return wave.synchronizing != before;
}

bool releaseHindmost(Wave &wave, Lane *lanes) {
  unsigned hindmost = ~0U;
  uint64_t mask = 0;
  forEach(lanes, wave.converging, [&](const Lane &lane) {
    if (lane.position < hindmost)
      hindmost = lane.position, mask = 0;
    mask |= uint64_t{lane.position == hindmost} << lane.index;
  });
  if (mask != 0)
    release(wave, lanes, mask, wave.converging);
  return mask != 0;
}

struct Group {
  Dim3 id;
  std::byte *localMemory = nullptr;
  std::vector<Lane> lanes;
  std::vector<Wave> waves;
};

/// Runs each wave as far as it can go before the next, which is the schedule that best exposes a missing barrier.
/// Another work-group becomes resident only when those that are have all stopped to let others run.
class Scheduler {
public:
  Scheduler(Dispatch &dispatch, Entry entry, const void *const *arguments)
      : dispatch(dispatch), machine(dispatch.machine), registers(machine.aperture.registers()), entry(entry),
        arguments(arguments), width(machine.gpu.lanes), reversed(machine.options.reversed),
        // From sm_70 on, lanes that poll do not hold up the rest of their warp.
        lockstep(!machine.gpu.isNvidia() || machine.gpu.version < 70) {
    registers.groupSize = dispatch.launch.groupSize;
    registers.groups = dispatch.launch.groups;
    registers.offset = dispatch.launch.offset;
  }

  ~Scheduler() {
    for (Group *group : resident)
      for (Lane &lane : group->lanes)
        retire(lane);
  }

  void run() {
    const size_t count = dispatch.launch.groups.count();
    const size_t limit = residentGroups(machine.gpu, dispatch.launch.groupSize.count(), dispatch.localBytes);
    for (size_t started = 0; started < count || !resident.empty();) {
      const bool someFinished = advanceResidentGroups();
      const bool admits = started < count && resident.size() < (someFinished ? 1 : limit);
      if (admits)
        admit(inOrder(started++, count));
      if (someFinished || admits) {
        registers.iterationsLeft = machine.options.iterationLimit;
        watchdog = {};
      } else if (watchdog.isStuck([&] { return fingerprintOfLanes(); }, [&] { return fingerprintOfMemory(); })) {
        reportPolling(count - started);
      }
    }
  }

private:
  [[nodiscard]] size_t inOrder(size_t turn, size_t count) const { return reversed ? count - 1 - turn : turn; }

  Group &newGroup() {
    const size_t size = dispatch.launch.groupSize.count();
    Group &group = groups.emplace_back();
    group.localMemory = machine.aperture.localMemory(groups.size() - 1);
    group.lanes.resize(size);
    group.waves.resize((size + width - 1) / width);
    for (size_t workItem = 0; workItem < size; ++workItem) {
      Lane &lane = group.lanes[workItem];
      lane.dispatch = &dispatch;
      lane.wave = &group.waves[workItem / width];
      lane.localId = dispatch.launch.groupSize.point(workItem);
      lane.index = workItem % width;
    }
    return group;
  }

  void admit(size_t index) {
    if (vacant.empty())
      vacant.push_back(&newGroup());
    Group &group = *resident.emplace_back(vacant.back());
    vacant.pop_back();
    group.id = dispatch.launch.groups.point(index);
    std::fill_n(reinterpret_cast<uint64_t *>(group.localMemory), (dispatch.localBytes + dispatch.localGaps + 7) / 8,
                Marker);
    for (size_t wave = 0; wave < group.waves.size(); ++wave)
      group.waves[wave].ready = ~uint64_t{0} >> (64 - std::min(width, group.lanes.size() - wave * width));
  }

  /// Returns whether any has finished.
  bool advanceResidentGroups() {
    const size_t before = resident.size();
    for (size_t index = 0; index < resident.size();)
      if (advance(*resident[index])) {
        ++index;
      } else {
        vacant.push_back(resident[index]);
        resident.erase(resident.begin() + long(index));
      }
    return resident.size() != before;
  }

  /// Runs the group until a lane yields, and returns false if it finishes first.
  bool advance(Group &group) {
    registers.group = group.id;
    registers.localMemory = group.localMemory;
    do {
      bool yielded = false;
      for (size_t turn = 0; turn < group.waves.size(); ++turn) {
        const size_t index = inOrder(turn, group.waves.size());
        yielded |= advance(group.waves[index], &group.lanes[index * width]);
      }
      if (yielded)
        return true;
    } while (releaseBarrier(group));
    return false;
  }

  bool releaseBarrier(Group &group) {
    BarrierVotes votes;
    for (size_t index = 0; const Wave &wave : group.waves) {
      Lane *lanes = &group.lanes[index++ * width];
      forEach(lanes, wave.synchronizing, [&](const Lane &lane) {
        report(lane, text("deadlock: lanes of mask 0x", std::hex, lane.mask, " never join this one"));
      });
      votes.voters += std::popcount(wave.atBarrier);
      forEach(lanes, wave.atBarrier, [&](const Lane &lane) { votes.votes += lane.value; });
    }
    for (Wave &wave : group.waves) {
      wave.votes = votes;
      wave.ready = std::exchange(wave.atBarrier, 0);
    }
    return votes.voters != 0;
  }

  /// Returns whether the wave can go on without the others.
  bool advance(Wave &wave, Lane *lanes) {
    while (true) {
      runLanes(wave, lanes);
      const bool yielded = wave.yielded != 0;
      const bool released =
          releaseSynchronized(wave, lanes) || (!(yielded && lockstep) && releaseHindmost(wave, lanes));
      if (yielded || !released)
        return yielded;
    }
  }

  [[nodiscard]] Lane &nextLane() const {
    return turnLanes[reversed ? std::bit_width(turns) - 1 : std::countr_zero(turns)];
  }

  void makeCurrent(Lane &lane) {
    turns ^= uint64_t{1} << lane.index;
    registers.workItem = lane.localId;
    registers.laneIndex = lane.index;
    registers.lane = &lane;
  }

  void runLanes(Wave &wave, Lane *lanes) {
    turnLanes = lanes;
    for (turns = std::exchange(wave.ready, 0) | std::exchange(wave.yielded, 0); turns != 0;) {
      Lane &lane = nextLane();
      makeCurrent(lane);
      if (lane.fiber) {
        registers.location = lane.location;
        lane.fiber.resume();
      } else {
        start(lane);
      }
      if (Lane &last = *registers.lane; last.hasExited) {
        if (dispatch.problem)
          report(last, *dispatch.problem);
        retire(last);
      }
    }
  }

  void start(Lane &lane) {
    if (machine.fibers.empty())
      machine.fibers.emplace_back(machine.aperture.newStack());
    lane.fiber = machine.fibers.back();
    machine.fibers.pop_back();
    lane.fiber.start([](void *scheduler) { static_cast<Scheduler *>(scheduler)->runWorkItems(); }, this);
  }

  /// A work-item that ends hands its stack to the next one that has not begun. So work-items that never wait switch nothing.
  [[noreturn]] void runWorkItems() {
    for (Lane *lane = registers.lane;;) {
      registers.location = nullptr;
      entry(arguments);
      if (turns == 0 || nextLane().fiber)
        lane->exit();
      Lane &next = nextLane();
      next.fiber = std::exchange(lane->fiber, {});
      makeCurrent(next);
      lane = &next;
    }
  }

  void retire(Lane &lane) {
    if (lane.fiber)
      machine.fibers.push_back(std::exchange(lane.fiber, {}));
    lane.hasExited = false;
  }

  [[nodiscard]] size_t fingerprintOfMemory() const {
    Fingerprint print;
    machine.memory.forEachBlock([&](std::span<const std::byte> block) { print.add(block); });
    return print.value();
  }

  [[nodiscard]] size_t fingerprintOfLanes() const {
    Fingerprint print;
    for (const Group *group : resident) {
      print.add({group->localMemory, dispatch.localBytes + dispatch.localGaps});
      for (const Lane &lane : group->lanes)
        if (lane.fiber) {
          print.add(lane.fiber.frames());
          print.add(std::as_bytes(std::span(&lane.value, 1)));
        }
    }
    return print.value();
  }

  [[noreturn]] void reportPolling(size_t groupsLeft) {
    const Group &group = *resident.front();
    registers.group = group.id;
    report(*std::ranges::find_if(group.lanes, [](const Lane &lane) { return lane.wave->yielded >> lane.index & 1; }),
           text("deadlock: it waits for memory that no resident work-item changes",
                groupsLeft == 0 ? "" : text(", and the device holds only ", resident.size(), " work-groups at once")));
  }

  [[noreturn]] void report(const Lane &lane, const std::string &problem) const {
    const auto point = [](auto coordinate) {
      return text('(', coordinate(0), ',', coordinate(1), ',', coordinate(2), ')');
    };
    const Registers &ids = registers;
    throw device::Fault(device::describeKernel(dispatch.kernel), ", global id ", point([&](size_t axis) {
                          return ids.offset[axis] + size_t{ids.group[axis]} * ids.groupSize[axis] + lane.localId[axis];
                        }),
                        ", group ", point([&](size_t axis) { return ids.group[axis]; }), ", local id ",
                        point([&](size_t axis) { return lane.localId[axis]; }), ", lane ", lane.index,
                        lane.location ? text(", at ", lane.location) : "", ": ", problem);
  }

  Dispatch &dispatch;
  Machine &machine;
  Registers &registers;
  const Entry entry;
  const void *const *arguments;
  const size_t width;
  const bool reversed, lockstep;

  std::deque<Group> groups;
  std::vector<Group *> resident, vacant;
  Watchdog watchdog;
  /// The lanes of the running wave that are yet to have their turn.
  Lane *turnLanes = nullptr;
  uint64_t turns = 0;
};

} // namespace

size_t residentGroups(const device::Gpu &gpu, size_t groupSize, size_t localBytes) {
  const size_t byWorkItems = Aperture::MaxWorkItems / ComputeUnits / device::roundUp(groupSize, gpu.lanes);
  const size_t byMemory = gpu.localBytes() / std::max<size_t>(localBytes, 1);
  return ComputeUnits * std::min({byWorkItems, byMemory, Aperture::MaxGroups / ComputeUnits});
}

void runDispatch(Dispatch &dispatch, Entry entry, const void *const *arguments) {
  const DefaultFloatingPoint floatingPoint;
  const BadAddressCatcher catcher(dispatch.machine.aperture);
  Scheduler(dispatch, entry, arguments).run();
}

} // namespace libspirv::simulator
