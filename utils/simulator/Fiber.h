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

  void resume();
  /// Called on the fiber: returns from resume().
  void suspend();

  [[nodiscard]] bool holds(const void *address) const;

private:
  std::byte *stack;
  void *ownPointer = nullptr;
  void *callerPointer = nullptr;
};

} // namespace libspirv::simulator
