#pragma once

#include "runtime/simulator/scheduler/Registers.h"

namespace libspirv::simulator {

/// The registers, every resident work-group's local memory and every resident work-item's stack, in four aligned gigabytes
/// of addresses. So the low half of an address is a whole pointer, as on AMD. Pages are taken when they are touched.
class Aperture {
public:
  static constexpr size_t MaxGroups = 128, MaxWorkItems = 8192, LocalBytes = 1 << 18;
  /// An odd number of pages, or neighbouring stacks would fight over one set of the TLB.
  static constexpr size_t StackBytes = 105 * size_t{4096};

  Aperture();
  Aperture(const Aperture &) = delete;
  ~Aperture();

  [[nodiscard]] uint64_t base() const { return reinterpret_cast<uint64_t>(start); }
  [[nodiscard]] Registers &registers() const { return *theRegisters; }

  std::byte *localMemory(size_t slot);
  /// Each call returns another, until MaxWorkItems are out.
  std::span<std::byte> newStack();

  [[nodiscard]] bool holds(uint64_t address) const { return address - base() < Size; }
  [[nodiscard]] bool isLocal(uint64_t address) const { return address - base() - FirstLocal < FirstStack - FirstLocal; }
  /// The gaps between the stacks count too.
  [[nodiscard]] bool isPrivate(uint64_t address) const { return address - base() - FirstStack < Size - FirstStack; }
  /// If `address` is in a stack, the same place in the stack that holds `own`. Otherwise `address` itself.
  [[nodiscard]] uint64_t inStackOf(uint64_t own, uint64_t address) const;

private:
  // Whatever lies between the parts stays closed, so that most overruns fault.
  static constexpr size_t Size = size_t{1} << 32, Gap = 1 << 16, FirstLocal = 1 << 20, LocalStride = 2 * LocalBytes;
  static constexpr size_t FirstStack = FirstLocal + MaxGroups * LocalStride, StackStride = Gap + StackBytes;
  static_assert(FirstStack + MaxWorkItems * StackStride <= Size);

  static std::byte *reserveAligned();
  static size_t stackBytes(size_t stack);
  std::byte *open(size_t offset, size_t bytes);

  std::byte *start;
  Registers *theRegisters;
  size_t localSlots = 0, stacks = 0;
};

} // namespace libspirv::simulator
