#include "runtime/simulator/observers/Clock.h"

#include <algorithm>

namespace libspirv::simulator {

void Clock::Reader::find(const Clock &clock, uint32_t item, Leaf &leaf) {
  visit += !clock.isSameAs(last);
  last = clock;
  const Node *node = clock.root && clock.root->reaches(item) ? clock.root.get() : nullptr;
  while (node && node->level != 0)
    node = node->children[node->way(item)].get();
  leaf = {visit, item / Ways, node};
}

Clock::Link Clock::above(Link node) {
  Link parent = new Node(node->level + 1);
  parent->children[0] = std::move(node);
  return parent;
}

void Clock::advance(uint32_t item, uint32_t epoch) {
  if (!root)
    root = new Node(0);
  while (!root->reaches(item))
    root = above(std::move(root));
  Link *link = &root;
  for (unsigned level = root->level;; --level) {
    if (!*link)
      *link = new Node(level);
    else if (link->useCount() > 1)
      *link = new Node(**link);
    Node &node = **link;
    if (level == 0) {
      node.epochs[node.way(item)] = std::max(node.epochs[node.way(item)], epoch);
      return;
    }
    link = &node.children[node.way(item)];
  }
}

/// One of the two wherever it holds all of the other, so that nodes stay shared.
Clock::Link Clock::joined(const Link &a, const Link &b) {
  if (!a || !b || a == b)
    return a ? a : b;
  if (a->level != b->level)
    return a->level < b->level ? joined(above(a), b) : joined(a, above(b));
  Node node(a->level);
  if (node.level == 0)
    std::ranges::transform(a->epochs, b->epochs, node.epochs.begin(), std::ranges::max);
  else
    std::ranges::transform(a->children, b->children, node.children.begin(), joined);
  const auto equals = [&](const Link &other) {
    return node.epochs == other->epochs && node.children == other->children;
  };
  return equals(b) ? b : equals(a) ? a : Link(new Node(std::move(node)));
}

void Clock::join(const Clock &other) { root = joined(root, other.root); }

} // namespace libspirv::simulator
