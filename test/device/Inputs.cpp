#include "test/device/Inputs.h"

#include "test/device/Format.h"

#include <cmath>
#include <numbers>

namespace libspirv::test {
namespace {

uint64_t randomInteger(Test &test, Scalar type) {
  const uint64_t power = uint64_t{1} << test.random() % type.bits, small = test.random() % 9 - 4;
  // The third has a bit at each end of what a float or a double can hold.
  const uint64_t choices[] = {test.random(), test.random() % power,
                              power + (power >> (test.random() % 2 ? 24 : 53)) + small, power + small,
                              test.random() % 300};
  const uint64_t value = choices[test.random() % std::size(choices)];
  return (test.random() % 2 ? value : -value) & type.mask();
}

uint64_t randomFloat(Test &test, Scalar type) {
  const double unit = std::uniform_real_distribution()(test.random), reach = -Format::of(type).lowestExponent * 1.2;
  const double choices[] = {type.toDouble(test.random()),
                            unit,
                            unit * 8,
                            unit * 45,
                            unit * reach,
                            std::ldexp(1 + unit, int(test.random() % 80) - 14),
                            std::ldexp(1 + unit, -int(test.random() % 30)),
                            1 + std::ldexp(unit - 0.5, -int(test.random() % Format::of(type).precision)),
                            std::round(unit * 200) / 2,
                            std::round(unit * 1000) * std::numbers::pi / 2,
                            std::ldexp(unit, Format::of(type).lowestExponent + 2)};
  const double value = choices[test.random() % std::size(choices)];
  const uint64_t bits = type.fromDouble(test.random() % 3 ? value : -value);
  const uint64_t neighbour = (bits + test.random() % 3 - 1) & type.mask();
  // Signalling NaNs are not part of OpenCL.
  return std::isnan(value) ? type.fromDouble(NAN) : std::isnan(type.toDouble(neighbour)) ? bits : neighbour;
}

std::vector<Bits> combinations(const std::vector<Bits> &choices) {
  size_t count = 1;
  for (const Bits &values : choices)
    count *= values.size();
  std::vector<Bits> lists;
  for (size_t stride = 1; const Bits &values : choices) {
    lists.push_back(generate(count, [&](size_t index) { return values[index / stride % values.size()]; }));
    stride *= values.size();
  }
  return lists;
}

} // namespace

Bits specialValues(Scalar type) {
  const uint64_t top = uint64_t{1} << (type.bits - 1);
  Bits values;
  if (type.kind != Scalar::Float) {
    for (const uint64_t value :
         {0UL, 1UL, 2UL, 3UL, 5UL, 7UL, top - 1, top, top / 2, (1UL << 24) + 1, (1UL << 29) + 31})
      values.insert(values.end(), {value & type.mask(), -value & type.mask()});
    return values;
  }
  const Format format = Format::of(type);
  const Real normal = std::ldexp(1.0L, format.lowestExponent), whole = std::ldexp(1.0L, format.precision - 1);
  for (const Real value : {0.0L,
                           0.25L,
                           0.5L,
                           0.5L - format.ulp(0.25),
                           1.0L,
                           1 - format.ulp(0.5),
                           1 + format.ulp(1),
                           1.5L,
                           2.0L,
                           2.5L,
                           3.0L,
                           whole - 0.5L,
                           whole + 1,
                           2 * whole,
                           format.ulp(0),
                           normal - format.ulp(0),
                           normal,
                           format.end() / 2,
                           format.end() - format.ulp(format.end()),
                           std::log(format.end()),
                           HUGE_VALL,
                           Real(NAN)})
    values.insert(values.end(), {type.fromDouble(double(value)), type.fromDouble(double(value)) ^ top});
  return values;
}

uint64_t randomValue(Test &test, Scalar type) {
  return type.kind == Scalar::Float ? randomFloat(test, type) : randomInteger(test, type);
}

std::vector<Bits> argumentsFor(Test &test, const std::vector<Scalar> &types, size_t count) {
  std::vector<Bits> specials, all;
  unsigned bits = 0;
  for (const Scalar type : types) {
    specials.push_back(specialValues(type));
    bits += type.bits;
    if (bits <= 16)
      all.push_back(generate(size_t{1} << type.bits, std::identity()));
  }
  if (bits <= (count >= ManyItems ? 16 : count > FewItems ? 8 : 0))
    return combinations(all);

  std::vector<Bits> lists =
      types.size() <= 2 && count > FewItems ? combinations(specials) : std::vector<Bits>(types.size());
  for (size_t index = 0; index < types.size(); ++index)
    for (size_t item = 0; item < count; ++item)
      lists[index].push_back(test.random() % 8 < types.size() - 1 + (count <= FewItems)
                                 ? specials[index][test.random() % specials[index].size()]
                                 : randomValue(test, types[index]));
  return lists;
}

std::vector<Bits> argumentsFor(Test &test, const Export &builtin, size_t count) {
  std::vector<Scalar> types;
  for (const Type &parameter : builtin.parameters)
    if (!parameter.pointsInto)
      types.push_back(parameter.scalar);
  const unsigned width = builtin.parameters[0].width;
  if (width == 1 && !builtin.isRespelt)
    return argumentsFor(test, types, count);
  std::vector<Bits> lists(types.size());
  for (unsigned element = 0; element < width; ++element)
    for (size_t index = 0; const Bits &values : argumentsFor(test, types, FewItems))
      std::ranges::copy(values, std::back_inserter(lists[index++]));
  return lists;
}

Outcome callWith(const Builtin &builtin, const std::vector<Bits> &arguments) {
  const size_t items = (arguments[0].size() / builtin.parameters[0].width + FewItems - 1) / FewItems * FewItems;
  Call call{launchFor(items), {arguments.begin(), arguments.end()}};
  if (const Type last = builtin.parameters.back(); last.pointsInto) {
    const size_t bytes = pack(Bits(last.width), last.scalar, last.width).size();
    call.arguments.emplace_back(generate(items, [&](size_t item) { return item * bytes; }));
    call.memory.assign(items * bytes, std::byte{0xA5});
  }
  return builtin.call(std::move(call));
}

bool isSubnormal(Scalar type, uint64_t bits) {
  const double size = type.kind == Scalar::Float ? std::abs(type.toDouble(bits)) : 0;
  return size != 0 && std::ilogb(size) < Format::of(type).lowestExponent;
}

std::vector<Bits> withAnyFlushed(const Export &builtin, const Bits &arguments) {
  std::vector<Bits> all{arguments};
  for (size_t which = 0; which < arguments.size(); ++which)
    if (const Scalar type = builtin.parameters[which].scalar; isSubnormal(type, arguments[which]))
      for (Bits flushed : std::vector(all))
        for (const double zero : {0.0, -0.0}) {
          flushed[which] = type.fromDouble(zero);
          all.push_back(flushed);
        }
  return all;
}

void checkElementwise(Test &test, const Builtin &builtin, size_t count, const Elementwise &expected) {
  const Outcome outcome = callWith(builtin, argumentsFor(test, builtin, count));
  const Scalar type = builtin.result.value_or(Type{}).scalar;
  Bits arguments(outcome.call.arguments.size());
  size_t defined = 0;
  const Bits values = generate(outcome.values.size(), [&](size_t index) {
    std::ranges::transform(outcome.call.arguments, arguments.begin(), [&](const Values &list) { return list[index]; });
    const uint64_t actual = outcome.values[index];
    const auto mayBeFlushed = [&](const Bits &taken) {
      const uint64_t wanted = expected(taken).value_or(actual) & type.mask();
      const auto isTiny = [&](uint64_t bits) { return type.toDouble(bits) == 0 || isSubnormal(type, bits); };
      return wanted == actual || (type.kind == Scalar::Float && isTiny(actual) && isTiny(wanted));
    };
    const std::optional<uint64_t> exact = expected(arguments);
    defined += exact.has_value();
    if (!exact ||
        (test.isRelaxed && *exact != actual && std::ranges::any_of(withAnyFlushed(builtin, arguments), mayBeFlushed)))
      return actual;
    return *exact;
  });
  if (defined == 0)
    throw Error("no result of ", builtin.symbol, " is defined for its arguments");
  test.expect(outcome, values);
}

} // namespace libspirv::test
