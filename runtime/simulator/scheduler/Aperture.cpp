#include "runtime/simulator/scheduler/Aperture.h"

#include "runtime/device/Error.h"

#include <sys/mman.h>

namespace libspirv::simulator {
namespace {

// Whatever lies between the parts stays closed, so that most overruns fault.
constexpr size_t Size = size_t{1} << 32, Gap = 1 << 16;
constexpr size_t FirstLocal = 1 << 20, LocalBytes = 1 << 18, LocalStride = 2 * LocalBytes;
constexpr size_t FirstStack = FirstLocal + Aperture::MaxGroups * LocalStride, StackStride = Gap + Aperture::StackBytes;
static_assert(FirstStack + Aperture::MaxItems * StackStride <= Size);

std::byte *reserveAligned() {
  auto *wide =
      static_cast<std::byte *>(mmap(nullptr, 2 * Size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
  if (wide == MAP_FAILED)
    throw device::OutOfMemory("the simulator cannot reserve 8 GB of addresses: raise `ulimit -v`");
  const size_t before = -reinterpret_cast<size_t>(wide) % Size;
  munmap(wide, before);
  munmap(wide + before + Size, Size - before);
  return wide + before;
}

} // namespace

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

std::span<std::byte> Aperture::newStack() {
  // Stacks that all began at the same offset in a page would fight over a few cache sets.
  const size_t stagger = stacks % 31 * 64;
  return {open(FirstStack + stacks++ * StackStride + Gap, StackBytes), StackBytes - stagger};
}

bool Aperture::isLocal(uint64_t address) const { return address - base() - FirstLocal < FirstStack - FirstLocal; }

bool Aperture::isPrivate(uint64_t address) const { return address - base() - FirstStack < Size - FirstStack; }

} // namespace libspirv::simulator
