// An in-order queue is one stream. An out-of-order queue spreads its commands over a few.

#pragma once

#include "runtime/adapter/Faults.h"
#include "runtime/adapter/Platform.h"

struct ur_queue_handle_t_ : libspirv::adapter::Object {
  using Mark = libspirv::device::Watcher::Mark;

  struct Lane {
    std::unique_ptr<libspirv::device::Stream> stream;
    /// How many have been put on it.
    std::atomic<uint64_t> commands = 0;
  };

  /// Without a `stream` it makes its own. One that `isBorrowed` may be gone before the queue is.
  ur_queue_handle_t_(ur_context_handle_t context, ur_device_handle_t device, ur_queue_flags_t flags,
                     std::unique_ptr<libspirv::device::Stream> stream = nullptr, bool isBorrowed = false);
  ur_queue_handle_t_(const ur_queue_handle_t_ &) = delete;
  /// It waits, or a program could end with its kernels' output and faults unseen. The queue's events put that off.
  ~ur_queue_handle_t_();

  [[nodiscard]] bool isInOrder() const { return !(flags & UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE); }

  Lane &firstLane() { return lanes[0]; }
  Lane &nextLane() { return isInOrder() ? lanes[0] : nextOfSeveral(); }

  /// What is put on `lane` from now on runs after all commands so far.
  void gather(Lane &lane);
  /// All commands from now on run after what is on `lane`.
  void spread(Lane &lane);

  [[nodiscard]] bool isIdle();
  void finish();

  /// With a watcher: begins a command that comes after those marks, and after what the queue's own order demands.
  Mark beginWatched(std::vector<Mark> after, bool followsAll, bool isBarrier);

  const std::shared_ptr<ur_context_handle_t_> context;
  ur_device_handle_t const device;
  const ur_queue_flags_t flags;
  libspirv::device::Watcher *const watcher = device->device->watcher();
  libspirv::adapter::DeferredFault fault;

private:
  [[nodiscard]] std::unique_ptr<libspirv::device::Stream> createStream() const;
  Lane &nextOfSeveral();
  std::span<Lane> usedLanes() { return {lanes.data(), used}; }

  const bool isBorrowed;
  /// As many as CUDA has connections to a GPU by default.
  std::array<Lane, 8> lanes;
  std::atomic<size_t> used = 1, turn = 0;
  std::mutex lock;
  /// For the lanes that have no stream yet.
  std::unique_ptr<libspirv::device::Event> barrier;
  /// Of all its commands so far, and of those that the next must follow.
  std::atomic<Mark> allMark = 0, barrierMark = 0;
};
