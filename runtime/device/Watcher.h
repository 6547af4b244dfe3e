// What a back end that checks programs needs to know of the order that the program has asked for. Streams show more order
// than that, since an out-of-order queue has only a few.

#pragma once

#include <cstdint>
#include <span>

namespace libspirv::device {

/// Any thread may call it.
class Watcher {
public:
  /// A command, and all that it comes after. Zero is nothing.
  using Mark = uint64_t;

  virtual ~Watcher() = default;

  virtual Mark join(std::span<const Mark> marks) = 0;
  /// What this thread gives to streams from now until `end` is one command.
  virtual Mark begin(const void *queue, std::span<const Mark> after) = 0;
  virtual void end() = 0;

  /// The program has learnt that it has ended.
  virtual void waitedFor(Mark mark) = 0;
  /// The program has destroyed the queue, which does not wait.
  virtual void abandoned(const void *queue, Mark mark) = 0;

  /// Of USM. DPC++ itself orders the commands that use a buffer.
  virtual void allocated(const void *start) = 0;
  virtual void freeing(const void *start) = 0;
};

} // namespace libspirv::device
