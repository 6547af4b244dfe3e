#pragma once

#include <cstddef>

namespace libspirv::simulator {

/// A stack, and the place on it where execution stopped. ucontext would spend a system call on every switch.
class Fiber {
public:
  Fiber();
  Fiber(const Fiber &) = delete;
  ~Fiber();

  /// The next resume() enters `body` from the top of the stack. It must suspend rather than return.
  void restart(void (*body)());

  [[gnu::always_inline]] void resume() { switchStack(&callerPointer, ownPointer); }
  /// Called on the fiber: returns from resume().
  [[gnu::always_inline]] void suspend() { switchStack(&ownPointer, callerPointer); }

  [[nodiscard]] bool holds(const void *address) const;

private:
  /// With no call and no return, so that the processor's guesses of return addresses, which one fiber leaves behind,
  /// are right for the next. It steps over the red zone, and has the compiler save the registers.
  [[gnu::always_inline]] static void switchStack(void **save, void *load) {
    asm volatile("lea -128(%%rsp), %%rsp; push %%rbp; lea 1f(%%rip), %%rax; push %%rax; mov %%rsp, (%0);"
                 "mov %1, %%rsp; pop %%rax; jmp *%%rax;"
                 "1: pop %%rbp; lea 128(%%rsp), %%rsp"
                 : "+D"(save), "+S"(load)
                 :
                 : "rax", "rbx", "rcx", "rdx", "r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15", "xmm0", "xmm1",
                   "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13",
                   "xmm14", "xmm15", "memory", "cc");
  }

  std::byte *stack;
  void *ownPointer = nullptr;
  void *callerPointer = nullptr;
};

} // namespace libspirv::simulator
