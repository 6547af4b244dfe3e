#include "utils/simulator/Fiber.h"

#include "utils/device/Error.h"

#include <sys/mman.h>

/// Saves the System V x86-64 callee-saved registers on this stack, and restores those on the other.
extern "C" void libspirvSwitchStack(void **save, void *load);
asm(R"(
  .pushsection .text
libspirvSwitchStack:
  push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15
  mov %rsp, (%rdi)
  mov %rsi, %rsp
  pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp
  pop %rax
  jmp *%rax
  .popsection
)");

namespace libspirv::simulator {
namespace {

constexpr size_t StackBytes = 1 << 20, GuardBytes = 1 << 16;
constexpr size_t SavedRegisters = 6;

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
  ownPointer = static_cast<void *>(top - SavedRegisters);
}

void Fiber::resume() { libspirvSwitchStack(&callerPointer, ownPointer); }

void Fiber::suspend() { libspirvSwitchStack(&ownPointer, callerPointer); }

bool Fiber::holds(const void *address) const { return address >= stack && address < stack + StackBytes; }

} // namespace libspirv::simulator
