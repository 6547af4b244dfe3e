#include "runtime/simulator/observers/Clock.h"

#include <algorithm>

namespace libspirv::simulator {

void Clock::Reader::find(const Clock &clock, uint32_t workItem, Found &leaf) {
  visit += !clock.isSameAs(last);
  last = clock;
  const Node *node = clock.root && clock.root->reaches(workItem) ? clock.root.get() : nullptr;
  while (node && node->level != 0)
    node = static_cast<const Branch *>(node)->elements[node->way(workItem)].get();
  leaf = {visit, workItem / Ways, static_cast<const Leaf *>(node)};
}

Clock::Link Clock::above(Link node) {
  auto *parent = new Branch(node->level + 1);
  parent->elements[0] = std::move(node);
  return parent;
}

template <typename Kind> Kind &Clock::unshared(Link &link, unsigned level) {
  if (!link)
    link = new Kind(level);
  else if (link.useCount() > 1)
    link = new Kind(static_cast<Kind &>(*link));
  return static_cast<Kind &>(*link);
}

void Clock::advance(uint32_t workItem, uint32_t epoch) {
  if (!root)
    root = new Leaf(0);
  while (!root->reaches(workItem))
    root = above(std::move(root));
  Link *link = &root;
  for (unsigned level = root->level; level != 0; --level) {
    auto &branch = unshared<Branch>(*link, level);
    link = &branch.elements[branch.way(workItem)];
  }
  uint32_t &known = unshared<Leaf>(*link, 0).elements[workItem % Ways];
  known = std::max(known, epoch);
}

/// One of the two wherever it holds all of the other, so that nodes stay shared.
template <typename Kind> Clock::Link Clock::merged(const Link &a, const Link &b, auto merge) {
  const auto &ofA = static_cast<Kind &>(*a).elements, &ofB = static_cast<Kind &>(*b).elements;
  Kind node(a->level);
  std::ranges::transform(ofA, ofB, node.elements.begin(), merge);
  return node.elements == ofB ? b : node.elements == ofA ? a : Link(new Kind(std::move(node)));
}

Clock::Link Clock::joined(const Link &a, const Link &b) {
  if (!a || !b || a == b)
    return a ? a : b;
  if (a->level != b->level)
    return a->level < b->level ? joined(above(a), b) : joined(a, above(b));
  return a->level == 0 ? merged<Leaf>(a, b, std::ranges::max) : merged<Branch>(a, b, joined);
}

void Clock::join(const Clock &other) { root = joined(root, other.root); }

} // namespace libspirv::simulator
