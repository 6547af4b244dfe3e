// What the model of an instruction can see and do: its lane, and the wave and the launch around that.

#pragma once

#include "runtime/device/Device.h"
#include "runtime/simulator/images/HostImage.h"
#include "runtime/simulator/scheduler/Aperture.h"
#include "runtime/simulator/scheduler/Fiber.h"
#include "runtime/simulator/scheduler/GlobalMemory.h"
#include "runtime/simulator/scheduler/Settings.h"

#include <array>
#include <bit>
#include <functional>

namespace libspirv::simulator {

using device::Dim3;
using device::Error;

struct HeapBlock {
  device::Allocation memory;
  size_t bytes;
};

/// What outlasts a launch.
struct Machine {
  device::Gpu gpu;
  const Settings &options;
  ImageTable images;
  GlobalMemory memory = {};
  Aperture aperture = {};
  /// Those that no work-item is using.
  std::vector<Fiber> fibers = {};

  /// For a kernel's malloc, whose blocks are in `heap` by their address.
  std::function<device::Allocation(size_t)> allocate = {};
  std::map<uint64_t, HeapBlock> heap = {};
  size_t heapBytes = 0;
  uint64_t clock = 0;
  /// The host faults on a pointer to device memory.
  bool hidesDeviceMemory = false;
};

struct Dispatch {
  Machine &machine;
  const std::string &kernel;
  device::Launch launch;
  /// Of each work-group: the kernel's variables, and what the launch adds.
  size_t localBytes;
  /// Unused bytes among those, which take no other work-group's room.
  size_t localGaps = 0;

  /// The first text for stderr, which is why a trap follows.
  std::string complaint = {};
  /// Why the lane that ran last has ended the launch.
  std::optional<std::string> problem = {};

  /// Is told of Lane::read and Lane::write beforehand. Only a write has `stored`.
  std::function<void(uint64_t address, size_t bytes, const std::byte *stored)> onAccess = {};

  void print(std::FILE *stream, const std::string &text);
};

/// The lanes that executed an instruction together, and the value that each brought. Valid until the lane next waits.
struct Meeting {
  uint64_t mask;
  const std::array<uint64_t, 64> &values;
  std::optional<uint64_t> &common;

  [[nodiscard]] bool has(unsigned lane) const { return lane < 64 && (mask >> lane & 1); }
  [[nodiscard]] uint64_t valueOr(unsigned lane, uint64_t absent) const { return has(lane) ? values[lane] : absent; }

  /// The mask of those whose value is `value`.
  [[nodiscard]] uint64_t matching(uint64_t value) const {
    uint64_t result = 0;
    for (uint64_t rest = mask; rest != 0; rest &= rest - 1)
      result |= uint64_t{values[std::countr_zero(rest)] == value} << std::countr_zero(rest);
    return result;
  }

  /// A result that is the same for all the lanes, which only the first to ask computes.
  template <typename Compute> [[nodiscard]] uint64_t once(const Compute &compute) const {
    return common ? *common : common.emplace(compute());
  }

  [[nodiscard]] uint64_t ballot() const {
    return once([&] { return matching(true); });
  }
};

struct BarrierVotes {
  unsigned voters = 0, votes = 0;
};

/// A lane that is not running is in one of the masks, or has exited.
struct Wave {
  uint64_t ready = 0, yielded = 0, converging = 0, synchronizing = 0, atBarrier = 0;
  /// Of the last meeting that each lane was in.
  std::array<uint64_t, 64> values;
  /// By the meeting's lowest lane.
  std::array<std::optional<uint64_t>, 64> results;
  BarrierVotes votes;

  [[nodiscard]] uint64_t alive() const { return ready | yielded | converging | synchronizing | atBarrier; }
};

/// What a scheduler keeps of a lane.
struct LaneState {
  Dispatch *dispatch = nullptr;
  Wave *wave = nullptr;
  Dim3 localId;
  /// Within the wave.
  unsigned index = 0;
  /// Where the current instruction stands in its function, in an order that control flow follows.
  unsigned position = 0;
  /// Set from the lane's start to its exit.
  Fiber fiber;
  bool hasExited = false;
  /// What it waits for and with, and where in the source.
  uint64_t mask = 0, instruction = 0, value = 0;
  const char *location = nullptr;
};

class Lane : public LaneState {
public:
  /// PTX's condition code.
  bool carry = false;
  /// AMD's MODE register.
  uint32_t mode = 0;
  /// Whether anything reads the result of the current instruction.
  bool isResultUsed = true;
  /// PTX's asynchronous copies, which happen as late as they may.
  std::vector<std::function<void()>> pendingCopies;

  [[nodiscard]] const device::Gpu &gpu() const { return dispatch->machine.gpu; }
  [[nodiscard]] Registers &registers() const { return dispatch->machine.aperture.registers(); }

  /// Meets the lanes that reach this instruction with this one, when every lane that is behind has caught up.
  Meeting converge(uint64_t value);
  /// Meets the lanes of `mask` that have not exited. All must pass the same mask and `instruction`.
  Meeting synchronize(uint64_t mask, uint64_t instruction, uint64_t value);
  /// Waits for every lane of the work-group that has not exited.
  BarrierVotes barrier(bool vote);
  /// Lets all other resident lanes run, so that memory may change.
  void yield();
  /// The same, before an access to `address`.
  void contendFor(uint64_t address);
  [[noreturn]] void exit();
  [[noreturn]] void trap();
  /// Ends the launch. No exception may unwind through compiled code, so the fiber is abandoned.
  [[noreturn]] void fail(std::string problem);

  /// Plain accesses of up to eight bytes.
  [[nodiscard]] uint64_t read(uint64_t address, size_t bytes) const;
  void write(uint64_t address, size_t bytes, uint64_t bits) const;

  [[nodiscard]] bool isLocal(uint64_t address) const { return dispatch->machine.aperture.isLocal(address); }
  [[nodiscard]] bool isPrivate(uint64_t address) const { return dispatch->machine.aperture.isPrivate(address); }

private:
  void wait(uint64_t &reason);
  [[nodiscard]] Meeting meeting() const { return {mask, wave->values, wave->results[std::countr_zero(mask)]}; }
};

} // namespace libspirv::simulator
