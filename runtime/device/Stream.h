// Work that the caller does not wait for. A real GPU does it later, and the simulator at once.

#pragma once

#include "runtime/device/Device.h"
#include "runtime/device/Watcher.h"

#include <atomic>

namespace libspirv::device {

/// The clock of Event::time, in nanoseconds.
inline uint64_t now() { return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }

/// Set once the process has come so far in its exit that a driver may be in no state to be called.
inline std::atomic<bool> isExiting = false;

/// A place in a stream.
class Event : public MayBeNative {
public:
  [[nodiscard]] virtual bool isReached() = 0;
  virtual void wait() = 0;
  /// These two are for timed events that have been reached. The second is the more exact.
  [[nodiscard]] virtual uint64_t time() = 0;
  [[nodiscard]] virtual uint64_t timeSince(Event &earlier) = 0;
};

/// A timed event makes the GPU slower.
enum class Timing { Untimed, Timed };

/// Commands run in the order in which they are given. The arguments and the pattern are copied.
class Commands : public MayBeNative {
public:
  virtual void launch(Kernel &kernel, const Launch &launch, const std::vector<Bytes> &arguments) = 0;
  virtual void copy(const Place &to, const Place &from, Extent extent) = 0;
  virtual void fill(std::span<std::byte> to, std::span<const std::byte> pattern) = 0;
};

/// Commands that are kept, to be run many times. They are grouped in steps, which are numbered from 0.
class Graph : public Commands {
public:
  using Step = uint32_t;

  /// The commands that follow make up the next step, which runs after those.
  virtual void beginStep(std::span<const Step> after) = 0;
  /// A copy of a graph that native calls have filled.
  virtual void include(Graph &child) = 0;
  virtual void finalize() = 0;
  /// For a step of one launch, after `finalize` and while the graph is not running.
  virtual void replaceLaunch(Step step, Kernel &kernel, const Launch &launch, const std::vector<Bytes> &arguments) = 0;
};

/// Device memory that is allocated and freed in the order of a stream.
class Pool {
public:
  /// In bytes. Numbered as both vendors number them.
  enum class Figure { ReleaseThreshold = 4, Reserved, MostReserved, Used, MostUsed };

  virtual ~Pool() = default;

  [[nodiscard]] virtual uint64_t get(Figure figure) = 0;
  virtual void set(Figure figure, uint64_t bytes) = 0;
};

/// On where shared memory should lie. Numbered as both vendors number them.
enum class Advice { ReadMostly = 1, NotReadMostly, Preferred, NotPreferred, Accessed, NotAccessed };

class Stream : public Commands {
public:
  struct Options {
    /// Above zero is more urgent than usual, and below zero less.
    int priority = 0;
    /// It takes turns with the stream that native calls use when they name none.
    bool followsDefaultStream = false;
  };

  virtual void run(Graph &graph) = 0;
  /// A hint, for shared memory.
  virtual void prefetch(std::span<const std::byte>) {}

  /// To destroy the result frees it at once, and `free` does so in order. If that throws, the memory stays.
  virtual Allocation allocate(Pool &pool, size_t bytes) = 0;
  virtual void free(Allocation &memory) = 0;

  virtual std::unique_ptr<Event> record(Timing timing) = 0;
  /// Later commands wait for the event, which may be another GPU's. The caller does not.
  virtual void runAfter(Event &event) = 0;

  [[nodiscard]] virtual bool isIdle() = 0;
  virtual void finish() = 0;
};

/// What is defaulted here is so on the simulator.
class StreamingDevice : public Device {
public:
  struct PeerAccess {
    bool isPossible = true, hasAtomics = true;
  };

  virtual std::unique_ptr<Stream> createStream(const Stream::Options &options) = 0;
  virtual std::unique_ptr<Graph> createGraph() = 0;
  virtual std::shared_ptr<Pool> createPool() = 0;
  virtual Pool &defaultPool() = 0;
  /// Whether anything has been done on it.
  [[nodiscard]] virtual bool isStarted() const { return true; }

  /// Null unless the program is being checked.
  virtual Watcher *watcher() { return nullptr; }

  virtual void advise(std::span<const std::byte> /*shared*/, Advice, bool /*isAboutHost*/) {}

  /// Of this device's kernels to the peer's memory.
  [[nodiscard]] virtual PeerAccess accessTo(const StreamingDevice & /*peer*/) const { return {}; }
  virtual void setAccessTo(StreamingDevice & /*peer*/, bool /*isEnabled*/) {}

  /// Of memory that anyone has allocated through the driver.
  [[nodiscard]] virtual std::optional<Whereabouts> whereaboutsOf(const void *) { return std::nullopt; }

  /// Native calls of this thread then go to this device. Returns the driver's context.
  virtual NativeHandle enter() { return native(); }
  [[nodiscard]] virtual bool hasStream(NativeHandle) const { throw Unsupported(NoDriver); }
  /// What native calls have made. It is destroyed with the result if `isOwned`.
  virtual std::unique_ptr<Stream> adoptStream(NativeHandle, bool /*isOwned*/) { throw Unsupported(NoDriver); }
  virtual std::unique_ptr<Event> adoptEvent(NativeHandle, bool /*isOwned*/) { throw Unsupported(NoDriver); }
};

} // namespace libspirv::device
