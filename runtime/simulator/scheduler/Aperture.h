#pragma once

#include "runtime/simulator/scheduler/Registers.h"

namespace libspirv::simulator {

/// The registers, every resident work-group's local memory and every resident item's stack, in four aligned gigabytes
/// of addresses. So the low half of an address is a whole pointer, as on AMD. Pages are taken when they are touched.
class Aperture {
public:
  static constexpr size_t MaxGroups = 128, MaxItems = 8192;
  /// An odd number of pages, or neighbouring stacks would fight over one set of the TLB.
  static constexpr size_t StackBytes = 105 * size_t{4096};

  Aperture();
  Aperture(const Aperture &) = delete;
  ~Aperture();

  [[nodiscard]] uint64_t base() const { return reinterpret_cast<uint64_t>(start); }
  [[nodiscard]] Registers &registers() const { return *theRegisters; }

  std::byte *localMemory(size_t slot);
  /// Each call returns another, until MaxItems are out.
  std::span<std::byte> newStack();

  [[nodiscard]] bool isLocal(uint64_t address) const;
  /// The gaps between the stacks count too.
  [[nodiscard]] bool isPrivate(uint64_t address) const;

private:
  std::byte *open(size_t offset, size_t bytes);

  std::byte *start;
  Registers *theRegisters;
  size_t localSlots = 0, stacks = 0;
};

} // namespace libspirv::simulator
