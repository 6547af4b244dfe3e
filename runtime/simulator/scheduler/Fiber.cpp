#include "runtime/simulator/scheduler/Fiber.h"

#include "runtime/device/Error.h"

#include <sys/mman.h>

namespace libspirv::simulator {
namespace {

// An odd number of pages, or neighbouring stacks would fight over one set of the TLB.
constexpr size_t StackBytes = 257 * size_t{4096}, GuardBytes = 1 << 16;

} // namespace

Fiber::Fiber()
    : stack(static_cast<std::byte *>(
          mmap(nullptr, StackBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0))) {
  if (stack == MAP_FAILED || mprotect(stack, GuardBytes, PROT_NONE) != 0)
    throw device::Error("out of memory for the stacks of resident work-items");
}

Fiber::~Fiber() { munmap(stack, StackBytes); }

void Fiber::restart(void (*body)()) {
  // Stacks that all began at the same offset in a page would fight over a few cache sets.
  const size_t stagger = reinterpret_cast<size_t>(stack) / StackBytes % 61 * 64;
  auto *top = reinterpret_cast<void **>(stack + StackBytes - stagger);
  *--top = nullptr; // The return address that a function expects to find.
  *--top = reinterpret_cast<void *>(body);
  ownPointer = static_cast<void *>(top);
}

bool Fiber::holds(const void *address) const { return address >= stack && address < stack + StackBytes; }

} // namespace libspirv::simulator
