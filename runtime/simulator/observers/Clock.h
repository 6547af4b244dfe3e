#pragma once

#include "llvm/ADT/IntrusiveRefCntPtr.h"

#include <array>
#include <cstdint>

namespace libspirv::simulator {

/// A vector clock: for each work-item, the last of its epochs that is known to have happened, or zero. It is a tree whose
/// copies share their nodes, so that copying is free and joining costs only what differs.
class Clock {
public:
  class Reader;

  void advance(uint32_t workItem, uint32_t epoch);
  void join(const Clock &other);

  [[nodiscard]] bool isEmpty() const { return !root; }
  /// Equal clocks that were made apart are not the same.
  [[nodiscard]] bool isSameAs(const Clock &other) const { return root == other.root; }

private:
  static constexpr unsigned DigitBits = 4, Ways = 1 << DigitBits;

  struct Node;
  using Link = llvm::IntrusiveRefCntPtr<Node>;

  /// One of level zero is a Leaf, and any other a Branch.
  struct Node : llvm::RefCountedBase<Node> {
    explicit Node(unsigned level) : level(level) {}
    virtual ~Node() = default;

    [[nodiscard]] bool reaches(uint64_t workItem) const { return workItem >> DigitBits * level < Ways; }
    [[nodiscard]] unsigned way(uint32_t workItem) const { return (workItem >> DigitBits * level) % Ways; }

    unsigned level;
  };

  template <typename Element> struct NodeOf final : Node {
    using Node::Node;

    std::array<Element, Ways> elements = std::array<Element, Ways>();
  };

  using Leaf = NodeOf<uint32_t>;
  using Branch = NodeOf<Link>;

  template <typename Kind> static Kind &unshared(Link &link, unsigned level);
  template <typename Kind> static Link merged(const Link &a, const Link &b, auto merge);
  static Link above(Link node);
  static Link joined(const Link &a, const Link &b);

  Link root;
};

/// Remembers the leaves of the last clock that it read, since the work-items of a work-group mostly have the same one.
class Clock::Reader {
public:
  uint32_t epochOf(const Clock &clock, uint32_t workItem) {
    Found &leaf = leaves[workItem / Ways % leaves.size()];
    if (!clock.isSameAs(last) || leaf.visit != visit || leaf.number != workItem / Ways)
      find(clock, workItem, leaf);
    return leaf.node ? leaf.node->elements[workItem % Ways] : 0;
  }

private:
  struct Found {
    uint64_t visit;
    uint32_t number;
    const Leaf *node;
  };

  void find(const Clock &clock, uint32_t workItem, Found &leaf);

  /// While it is shared, its nodes neither change nor go.
  Clock last;
  uint64_t visit = 1;
  std::array<Found, 64> leaves{};
};

} // namespace libspirv::simulator
