#include "test/device/Operator.h"

#include <array>
#include <cmath>
#include <map>

namespace libspirv::test {

Operator::Operator(const std::string &builtin, Scalar type) : type(type) {
  const std::pair<const char *, Kind> words[] = {
      {"Add", Add},       {"Increment", Add}, {"_sum", Add}, {"_scan", Add}, {"Sub", Sub},
      {"Decrement", Sub}, {"Mul", Mul},       {"Min", Min},  {"Max", Max},   {"And", And},
      {"All", And},       {"Or", Or},         {"Any", Or},   {"Xor", Xor},   {"Exchange", Exchange}};
  const auto *word =
      std::ranges::find_if(words, [&](const auto &entry) { return builtin.find(entry.first) != std::string::npos; });
  if (word == std::end(words))
    throw Error(builtin, " names no operator");
  kind = word->second;
}

uint64_t Operator::operator()(uint64_t a, uint64_t b) const {
  if (type.kind == Scalar::Float && kind != Exchange) {
    const double x = type.toDouble(a), y = type.toDouble(b);
    return type.fromDouble(kind == Add ? x + y : kind == Mul ? x * y : kind == Min ? std::fmin(x, y) : std::fmax(x, y));
  }
  const bool less = type.kind == Scalar::Signed ? type.toInteger(a) < type.toInteger(b) : a < b;
  return std::array{a + b, a - b, a * b, less ? a : b, less ? b : a, a & b, a | b, a ^ b, b}[kind] & type.mask();
}

uint64_t Operator::identity() const {
  if (type.kind == Scalar::Float)
    return type.fromDouble(kind == Min ? INFINITY : kind == Max ? -INFINITY : kind == Mul);
  const uint64_t highest = type.mask() >> (type.kind == Scalar::Signed);
  return kind == Min ? highest : kind == Max ? type.mask() - highest : kind == And ? type.mask() : kind == Mul;
}

/// All the bits of the type are in use. For a sum or a product only one value in `count` has them all, and leaves the
/// others so little room that no total is rounded.
Bits Operator::floatInputs(Test &test, size_t items, size_t count) const {
  const int precision = type.bits == 16 ? 11 : type.bits == 32 ? 24 : 53, scale = int(test.random() % 8) - precision;
  const uint64_t half = uint64_t{1} << (precision - 1), place = test.random() % count;
  return generate(items, [&](size_t item) {
    const double sign = test.random() & 1 ? -1 : 1, whole = double(half + test.random() % half);
    const bool isFull = item % count == place;
    if (kind == Add)
      return type.fromDouble(std::ldexp(sign * double(1 + test.random() % (isFull ? half : half / count)), scale));
    if (kind == Mul)
      return type.fromDouble(std::ldexp(sign * (isFull ? whole / double(half) : 1), item % 2 == 0 ? 1 : -1));
    // Few exponents, so that the low bits often decide.
    return type.fromDouble(std::ldexp(sign * (item % 3 ? whole : double(2 * half - 1 - test.random() % 64)), scale));
  });
}

Bits Operator::inputs(Test &test, size_t items, size_t count) const {
  if (type.kind == Scalar::Float && kind != Exchange)
    return floatInputs(test, items, count);
  return generate(items, [&](size_t) {
    const uint64_t random = test.random();
    // About half of the bits stay as the identity has them.
    if (kind == And || kind == Or)
      return identity() ^ uint64_t { random / 64 % (2 * count) < std::max(type.bits, 2U) } << random % type.bits;
    return (random | (kind == Mul)) & type.mask();
  });
}

Teams teamsOf(const Launch &launch, size_t size, const Values &colour) {
  std::map<std::pair<size_t, uint64_t>, std::vector<size_t>> members;
  for (size_t item = 0; item < launch.workItems(); ++item)
    if (colour[item] != 0)
      members[{item - item % launch.groupSize.count() % size, colour[item]}].push_back(item);
  Teams teams;
  for (auto &[key, team] : members)
    teams.push_back(std::move(team));
  return teams;
}

Bits collective(const Teams &teams, GroupOperation operation, const Operator &combine, const Bits &inputs) {
  Bits results(inputs.size());
  for (const std::vector<size_t> &team : teams) {
    uint64_t total = combine.identity();
    for (const size_t item : team) {
      const uint64_t before = total;
      total = item == team[0] ? inputs[item] : combine(total, inputs[item]);
      results[item] = operation == ExclusiveScan ? before : total;
    }
    if (operation == Reduce)
      for (const size_t item : team)
        results[item] = total;
  }
  return results;
}

} // namespace libspirv::test
