#include "runtime/simulator/scheduler/Aperture.h"

#include "runtime/device/Error.h"

#include <sys/mman.h>

namespace libspirv::simulator {

std::byte *Aperture::reserveAligned() {
  auto *wide =
      static_cast<std::byte *>(mmap(nullptr, 2 * Size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
  if (wide == MAP_FAILED)
    throw device::OutOfMemory("the simulator cannot reserve 8 GB of addresses: raise `ulimit -v`");
  const size_t before = -reinterpret_cast<size_t>(wide) % Size;
  munmap(wide, before);
  munmap(wide + before + Size, Size - before);
  return wide + before;
}

Aperture::Aperture() : start(reserveAligned()), theRegisters(new (open(Gap, sizeof(Registers))) Registers) {}

Aperture::~Aperture() { munmap(start, Size); }

std::byte *Aperture::open(size_t offset, size_t bytes) {
  if (mprotect(start + offset, bytes, PROT_READ | PROT_WRITE) != 0)
    throw device::OutOfMemory("out of memory for the resident work-items");
  return start + offset;
}

std::byte *Aperture::localMemory(size_t slot) {
  for (; localSlots <= slot; ++localSlots)
    open(FirstLocal + localSlots * LocalStride, LocalBytes);
  return start + FirstLocal + slot * LocalStride;
}

// Stacks that all began at the same offset in a page would fight over a few cache sets.
size_t Aperture::stackBytes(size_t stack) { return StackBytes - stack % 31 * 64; }

std::span<std::byte> Aperture::newStack() {
  const size_t stack = stacks++;
  return {open(FirstStack + stack * StackStride + Gap, StackBytes), stackBytes(stack)};
}

uint64_t Aperture::inStackOf(uint64_t own, uint64_t address) const {
  const auto top = [&](uint64_t within) {
    const size_t stack = (within - base() - FirstStack) / StackStride;
    return stack * StackStride + stackBytes(stack);
  };
  return isPrivate(address) ? address - top(address) + top(own) : address;
}

} // namespace libspirv::simulator
