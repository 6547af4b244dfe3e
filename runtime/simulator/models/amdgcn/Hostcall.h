// The ROCm runtime's side of OCKL's hostcall. A wave pops a packet from the free stack, fills it, pushes it on the
// ready stack, rings the doorbell, and waits for the packet's ready flag to clear.

#pragma once

#include "runtime/simulator/scheduler/Lane.h"

namespace libspirv::simulator::amdgcn {

class HostcallBuffer {
public:
  HostcallBuffer() {
    headers = headerStorage.data();
    payloads = payloadStorage.data();
  }
  HostcallBuffer(const HostcallBuffer &) = delete;

  /// Frees every packet. A launch that failed may have left some out.
  void reset();
  /// Answers the packets that are ready.
  void serve(Dispatch &dispatch);

private:
  /// OCKL counts on one for every resident wave.
  static constexpr uint64_t Packets = Aperture::MaxWorkItems / 32;

  struct Header {
    uint64_t next, activeLanes;
    uint32_t service, control;
  };

  using Slot = std::array<uint64_t, 8>;
  using Payload = std::array<Slot, 64>;

  /// amd_signal_t. With no mailbox OCKL would send no interrupt.
  struct Signal {
    uint64_t kind = 1, value = 0;
    uint64_t *mailbox;
    uint32_t eventId = 1;
  };

  void print(Dispatch &dispatch, Slot &slot);

  // OCKL reads these, in this order. An entry of a stack is an index under a tag, and zero ends the stack.
  Header *headers = nullptr;
  Payload *payloads = nullptr;
  [[maybe_unused]] Signal *doorbell = &signal;
  uint64_t freeStack = 0, readyStack = 0, indexMask = Packets - 1;

  std::array<Header, Packets> headerStorage{};
  alignas(64) std::array<Payload, Packets> payloadStorage{};
  uint64_t mailbox = 0;
  alignas(64) Signal signal{.mailbox = &mailbox};
  /// The printf messages that have begun and not ended.
  std::map<uint64_t, std::vector<uint64_t>> messages;
  uint64_t lastMessage = 0;
};

} // namespace libspirv::simulator::amdgcn
