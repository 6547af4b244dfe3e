#pragma once

#include "llvm/ADT/IntrusiveRefCntPtr.h"

#include <array>
#include <cstdint>

namespace libspirv::simulator {

/// A vector clock: for each item, the last of its epochs that is known to have happened, or zero. It is a tree whose
/// copies share their nodes, so that copying is free and joining costs only what differs.
class Clock {
public:
  class Reader;

  void advance(uint32_t item, uint32_t epoch);
  void join(const Clock &other);

  [[nodiscard]] bool isEmpty() const { return !root; }
  /// Equal clocks that were made apart are not the same.
  [[nodiscard]] bool isSameAs(const Clock &other) const { return root == other.root; }

private:
  static constexpr unsigned DigitBits = 4, Ways = 1 << DigitBits;

  struct Node;
  using Link = llvm::IntrusiveRefCntPtr<Node>;

  /// One of level zero has epochs, and any other has children.
  struct Node : llvm::RefCountedBase<Node> {
    explicit Node(unsigned level) : level(level) {}

    [[nodiscard]] bool reaches(uint64_t item) const { return item >> DigitBits * level < Ways; }
    [[nodiscard]] unsigned way(uint32_t item) const { return (item >> DigitBits * level) % Ways; }

    unsigned level;
    std::array<uint32_t, Ways> epochs{};
    std::array<Link, Ways> children;
  };

  static Link above(Link node);
  static Link joined(const Link &a, const Link &b);

  Link root;
};

/// Remembers the leaves of the last clock that it read, since the items of a work-group mostly have the same one.
class Clock::Reader {
public:
  uint32_t epochOf(const Clock &clock, uint32_t item) {
    Leaf &leaf = leaves[item / Ways % leaves.size()];
    if (!clock.isSameAs(last) || leaf.visit != visit || leaf.number != item / Ways)
      find(clock, item, leaf);
    return leaf.node ? leaf.node->epochs[item % Ways] : 0;
  }

private:
  struct Leaf {
    uint64_t visit;
    uint32_t number;
    const Node *node;
  };

  void find(const Clock &clock, uint32_t item, Leaf &leaf);

  /// While it is shared, its nodes neither change nor go.
  Clock last;
  uint64_t visit = 1;
  std::array<Leaf, 64> leaves{};
};

} // namespace libspirv::simulator
