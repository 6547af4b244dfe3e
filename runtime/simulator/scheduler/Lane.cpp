#include "runtime/simulator/scheduler/Lane.h"

#include <csignal>
#include <cstdlib>

namespace libspirv::simulator {

void Dispatch::print(std::FILE *stream, const std::string &text) {
  if (stream == stderr && complaint.empty())
    complaint = text.substr(0, text.find_last_not_of('\n') + 1);
  machine.options.print(stream, text);
}

[[gnu::always_inline]] inline void Lane::wait(uint64_t &reason) {
  Registers &shared = registers();
  // A wait takes the host about as long as this many bare iterations, so hangs of either kind are found as quickly.
  shared.iterationsLeft -= 10;
  location = shared.location;
  reason |= uint64_t{1} << index;
  fiber.suspend();
}

Meeting Lane::converge(uint64_t contribution) {
  value = contribution;
  wait(wave->converging);
  return meeting();
}

Meeting Lane::synchronize(uint64_t members, uint64_t kind, uint64_t contribution) {
  if (!(members >> index & 1))
    throw Error("the lane is not in its own member mask, 0x", std::hex, members);
  mask = members;
  instruction = kind;
  value = contribution;
  wait(wave->synchronizing);
  return meeting();
}

BarrierVotes Lane::barrier(bool vote) {
  value = vote;
  wait(wave->atBarrier);
  return wave->votes;
}

void Lane::yield() { wait(wave->yielded); }

void Lane::contendFor(uint64_t address) {
  // While this keeps changing, the lane is not stuck.
  value = *reinterpret_cast<const volatile uint32_t *>(revealed(address) & ~uint64_t{3});
  wait(wave->yielded);
}

uint64_t Lane::read(uint64_t address, size_t bytes) const {
  if (dispatch->onAccess)
    dispatch->onAccess(address, bytes, nullptr);
  uint64_t bits = 0;
  std::memcpy(&bits, reinterpret_cast<const void *>(revealed(address)), bytes);
  return bits;
}

void Lane::write(uint64_t address, size_t bytes, uint64_t bits) const {
  if (dispatch->onAccess)
    dispatch->onAccess(address, bytes, reinterpret_cast<const std::byte *>(&bits));
  std::memcpy(reinterpret_cast<void *>(revealed(address)), &bits, bytes);
}

void Lane::exit() {
  hasExited = true;
  fiber.suspend();
  std::abort();
}

void Lane::trap() {
  // The wave traps as one, so its other lanes get here first.
  converge(0);
  fail(dispatch->complaint.empty() ? "trap" : "trap, after: " + dispatch->complaint);
}

void Lane::fail(std::string problem) {
  dispatch->problem = std::move(problem);
  location = registers().location;
  if (dispatch->machine.options.isDebugged)
    std::raise(SIGTRAP);
  exit();
}

} // namespace libspirv::simulator
