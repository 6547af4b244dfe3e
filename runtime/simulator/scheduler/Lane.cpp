#include "runtime/simulator/scheduler/Lane.h"

#include "runtime/simulator/scheduler/Registers.h"

#include <cstdlib>

namespace libspirv::simulator {

void Lane::wait(State reason) {
  // A wait takes the host about as long as this many bare iterations, so hangs of either kind are found as quickly.
  runtime::patience -= 10;
  state = reason;
  fiber->suspend();
}

Meeting Lane::converge(uint64_t contribution) {
  value = contribution;
  wait(State::Converging);
  return {mask, *waveValues};
}

Meeting Lane::synchronize(uint64_t members, uint64_t kind, uint64_t contribution) {
  if (!(members >> index & 1))
    throw Error("the lane is not in its own member mask, 0x", std::hex, members);
  mask = members;
  instruction = kind;
  value = contribution;
  wait(State::Synchronizing);
  return {mask, *waveValues};
}

BarrierVotes Lane::barrier(bool vote) {
  value = vote;
  wait(State::AtBarrier);
  return votes;
}

void Lane::yield() { wait(State::Yielded); }

void Lane::exit() {
  wait(State::Exited);
  std::abort();
}

void Lane::trap() {
  // The wave traps as one, so its other lanes get here first.
  converge(0);
  throw device::Trap("trap", {});
}

bool Lane::isLocal(uint64_t address) const {
  return address - reinterpret_cast<uint64_t>(group->localMemory.data()) < dispatch->localBytes;
}

bool Lane::isPrivate(uint64_t address) const { return fiber->holds(reinterpret_cast<const void *>(address)); }

} // namespace libspirv::simulator
