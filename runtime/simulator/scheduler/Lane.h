// What the model of an instruction can see and do: its lane, and the wave, work-group and launch around that.

#pragma once

#include "runtime/simulator/Simulator.h"
#include "runtime/simulator/images/HostImage.h"
#include "runtime/simulator/scheduler/Fiber.h"

#include <array>
#include <bit>
#include <functional>

namespace libspirv::simulator {

using device::Dim3;
using device::Error;

/// What a lane reads where the hardware's result is undefined. A zero would too often pass for the right value.
constexpr uint64_t Marker = 0x7BADBAD57BADBAD5;

/// Memory as aligned as a GPU's allocations.
struct alignas(256) Block {
  std::array<std::byte, 256> bytes;
};

struct Machine {
  device::Gpu gpu;
  const Options &options;
  ImageTable images;
};

struct Dispatch {
  Machine &machine;
  std::string kernel;
  device::Launch launch;
  size_t localBytes;

  std::string output = {};
  /// The structures that a vendor's runtime hands to a launch, which its models fill in on first use.
  std::vector<Block> runtimeData = {};
  std::vector<std::vector<uint64_t>> printfMessages = {};
  uint64_t globalBarrierArrivals = 0;
};

struct Group {
  Dim3 id;
  std::vector<Block> localMemory;
};

/// The lanes that executed an instruction together, and the value that each brought. Valid until the lane next waits.
struct Meeting {
  uint64_t mask;
  const std::array<uint64_t, 64> &values;

  [[nodiscard]] bool has(unsigned lane) const { return lane < 64 && (mask >> lane & 1); }
  [[nodiscard]] uint64_t valueOr(unsigned lane, uint64_t absent) const { return has(lane) ? values[lane] : absent; }

  /// The mask of those whose value is `value`.
  [[nodiscard]] uint64_t matching(uint64_t value) const {
    uint64_t result = 0;
    for (uint64_t rest = mask; rest != 0; rest &= rest - 1)
      result |= uint64_t{values[std::countr_zero(rest)] == value} << std::countr_zero(rest);
    return result;
  }
};

struct BarrierVotes {
  unsigned voters = 0, votes = 0;
};

class Lane {
public:
  Dispatch *dispatch = nullptr;
  Group *group = nullptr;
  Dim3 localId;
  /// Within the wave.
  unsigned index = 0;
  /// Where the current instruction stands in its function, in an order that control flow follows.
  unsigned position = 0;
  /// PTX's condition code.
  bool carry = false;
  /// PTX's asynchronous copies, which happen as late as they may.
  std::vector<std::function<void()>> pendingCopies;

  /// Meets the lanes that reach this instruction with this one, when every lane that is behind has caught up.
  Meeting converge(uint64_t value);
  /// Meets the lanes of `mask` that have not exited. All must pass the same mask and `instruction`.
  Meeting synchronize(uint64_t mask, uint64_t instruction, uint64_t value);
  /// Waits for every lane of the work-group that has not exited.
  BarrierVotes barrier(bool vote);
  /// Lets all other resident lanes run, so that memory may change.
  void yield();
  [[noreturn]] void exit();
  [[noreturn]] void trap();

  [[nodiscard]] bool isLocal(uint64_t address) const;
  [[nodiscard]] bool isPrivate(uint64_t address) const;

private:
  friend class Scheduler;
  enum class State { Ready, Yielded, Converging, Synchronizing, AtBarrier, Exited };

  void wait(State reason);

  State state = State::Ready;
  std::unique_ptr<Fiber> fiber;
  uint64_t mask = 0, instruction = 0, value = 0;
  const std::array<uint64_t, 64> *waveValues = nullptr;
  BarrierVotes votes;
};

} // namespace libspirv::simulator
