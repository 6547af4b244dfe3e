// Every atomic, with all items contending for one word between neighbours that must not change. The items pass
// different scopes and orders. What those order is checked in ordering.cpp.

#include "test/device/Operator.h"

#include <cmath>

namespace libspirv::test {
namespace {

constexpr size_t Contenders = 75;
const Gpus Generations = {"sm_50", "sm_60", "sm_70", "sm_90", "gfx90a", "gfx1100"};
const Bits Orders = {0, 0x2, 0x4, 0x8, 0x10};

bool lacksSystemScope(const Gpu &gpu) { return gpu.isNvidia() && gpu.version < 60; }

Bits scopesFor(const Gpu &gpu) { return {lacksSystemScope(gpu) ? DeviceScope : System, DeviceScope, WorkGroup}; }

void inEachSpace(Test &test, const std::string &pattern, const std::function<void(const Builtin &, Scalar)> &check) {
  const auto isGeneric = [](const Export &entry) { return entry.parameters[0].pointsInto == Space::Generic; };
  for (const Selection &selection : {Selection{}, Selection{isGeneric, Space::Local}})
    for (const Builtin &builtin : test.builtins(pattern, selection))
      check(builtin, builtin.parameters[0].scalar);
}

/// Each call takes the word from the value that it returns to `after(item, returned)`. In a serial history every
/// value is left as often as it is reached, but for the first and the last; and a chain of calls leads to it.
void expectSerial(Test &test, const Outcome &outcome, Bits words, size_t place,
                  const std::function<uint64_t(size_t, uint64_t)> &after) {
  const Bits final = unpack(outcome.memory, outcome.callee->parameters[0].scalar);
  Bits left = outcome.values,
       reached = generate(Contenders, [&](size_t item) { return after(item, outcome.values[item]); });
  std::set<uint64_t> reachable{words[place]};
  for (size_t round = 0; round < Contenders; ++round)
    for (size_t item = 0; item < Contenders; ++item)
      if (reachable.contains(left[item]))
        reachable.insert(reached[item]);
  test.expectEach(outcome,
                  [&](size_t, uint64_t bits) { return reachable.contains(bits) ? "" : "a value that it had"; });
  left.push_back(final[place]);
  reached.push_back(words[place]);
  std::ranges::sort(left);
  std::ranges::sort(reached);
  test.expectEqual("the history of " + outcome.callee->symbol, left, reached);
  words[place] = final[place];
  test.expectEqual("the neighbours of " + outcome.callee->symbol, final, words);
}

const Registration Updates("atomic.update", Generations, [](Test &test) {
  inEachSpace(test, "__spirv_Atomic([FISU][A-Z].*|And|Or|Xor|Exchange)", [&](const Builtin &builtin, Scalar type) {
    const Operator combine(builtin.name, type);
    for (const size_t place : {2, 3}) {
      const bool takesOperand = builtin.parameters.size() == 4;
      // Each step of a history is checked by itself, so floats may round.
      const Bits operands = takesOperand ? combine.inputs(test, Contenders, type.kind == Scalar::Float ? 1 : Contenders)
                                         : Bits(Contenders, 1);
      const Bits words = combine.inputs(test, 6, Contenders);
      std::vector<Values> arguments = {place * type.bytes(), scopesFor(test.gpu), Orders, operands};
      arguments.resize(builtin.parameters.size(), 0);
      test.simulation.reversed = place == 3;
      expectSerial(test, builtin.call({{{Contenders}}, arguments, pack(words, type)}), words, place,
                   [&](size_t item, uint64_t old) { return combine(old, operands[item]); });
    }
  });
});

const Registration Swaps("atomic.compare-exchange", Generations, [](Test &test) {
  inEachSpace(test, "__spirv_AtomicCompareExchange", [&](const Builtin &builtin, Scalar type) {
    // Bits are compared, so -0 is not +0 and a NaN is itself. The others differ only at one end of the word.
    const uint64_t top = uint64_t{1} << (type.bits - 1);
    const Bits choices = {0, top, type.mask(), type.mask() - 1};
    const auto few = [&](size_t) { return choices[test.random() % choices.size()]; };
    const Bits words = generate(6, few), desired = generate(Contenders, few), expected = generate(Contenders, few);
    for (const size_t place : {2, 3})
      expectSerial(test,
                   builtin.call({{{Contenders}},
                                 {place * type.bytes(), scopesFor(test.gpu), Orders, 0, desired, expected},
                                 pack(words, type)}),
                   words, place,
                   [&](size_t item, uint64_t old) { return old == expected[item] ? desired[item] : old; });
  });
});

const Registration Accesses("atomic.load-store", Generations, [](Test &test) {
  inEachSpace(test, "__spirv_Atomic(Load|Store)", [&](const Builtin &builtin, Scalar type) {
    const Bits scopes = {System, DeviceScope, WorkGroup, SubGroup, Invocation, System};
    const Bits offsets = generate(Contenders, [&](size_t item) { return 2 * item * type.bytes(); });
    Bits words = Operator("Exchange", type).inputs(test, 2 * Contenders, 1);
    if (builtin.result)
      return test.expectBits(builtin.call({{{Contenders}}, {offsets, scopes, Orders}, pack(words, type)}),
                             generate(Contenders, [&](size_t item) { return words[2 * item]; }));
    const Bits values = Operator("Exchange", type).inputs(test, Contenders, 1);
    const Outcome outcome = builtin.call({{{Contenders}}, {offsets, scopes, Orders, values}, pack(words, type)});
    for (size_t item = 0; item < Contenders; ++item)
      words[2 * item] = values[item];
    test.expectEqual(builtin.symbol, unpack(outcome.memory, type), words);
  });
});

const Registration TooOld("atomic.unsupported", {"sm_50"}, [](Test &test) {
  test.requireSimulator("a trap spoils a GPU's context");
  if (test.gpu.version >= 60)
    throw Unsupported("this GPU has atomics of system scope");
  const auto isGlobal = [](const Export &entry) { return entry.parameters[0].pointsInto == Space::Global; };
  for (const Builtin &builtin : test.builtins("__spirv_Atomic(IAdd|FMaxEXT|CompareExchange)", {isGlobal})) {
    std::vector<Values> arguments = {0, System, 0x10};
    arguments.resize(builtin.parameters.size(), 1);
    test.expectEqual(builtin.symbol,
                     outputBeforeTrap([&] { std::ignore = builtin.call({{{1}}, arguments, Bytes(8)}); }),
                     refusal(test.gpu, "an atomic update of system scope needs sm_60"));
  }
});

const Registration Specials("atomic.special-values", Generations, [](Test &test) {
  inEachSpace(test, "__spirv_AtomicF(Add|Min|Max)EXT", [&](const Builtin &builtin, Scalar type) {
    const Operator combine(builtin.name, type);
    constexpr double Values[] = {0.0, -0.0, INFINITY, -INFINITY, NAN, -NAN, 1.5, -1.5, -3};
    constexpr size_t Count = std::size(Values), Pairs = Count * Count;
    const Bits words = generate(Pairs, [&](size_t pair) { return type.fromDouble(Values[pair / Count]); });
    const Bits operands = generate(Pairs, [&](size_t pair) { return type.fromDouble(Values[pair % Count]); });
    const Bits offsets = generate(Pairs, [&](size_t pair) { return pair * type.bytes(); });
    const Outcome outcome = builtin.call({{{Pairs}}, {offsets, DeviceScope, Orders, operands}, pack(words, type)});
    test.expectBits(outcome, words);
    const Bits final = unpack(outcome.memory, type);
    // Which of two zeros is the lesser is left open.
    const auto show = [&](uint64_t bits) {
      const double value = type.toDouble(bits);
      return text(std::isnan(value) || (value == 0 && !builtin.name.ends_with("AddEXT")) ? std::abs(value) : value);
    };
    for (size_t pair = 0; pair < Pairs; ++pair)
      test.expectEqual(text(builtin.symbol, " of ", Values[pair / Count], " and ", Values[pair % Count]),
                       show(final[pair]), show(combine(words[pair], operands[pair])));
  });
});

// Both halves of a word are contended at once, and a NaN in memory does not make a loop spin.
const Registration Floats("atomic.floating-point", Generations, [](Test &test) {
  for (const Builtin &builtin : test.builtins("__spirv_AtomicF(Add|Max)EXT")) {
    const Scalar type = builtin.parameters[0].scalar;
    const bool adds = builtin.name == "__spirv_AtomicFAddEXT";
    const Bits words = {type.fromDouble(1), type.fromDouble(100), type.fromDouble(NAN), 0};
    const Bits offsets = {0, type.bytes(), 2 * type.bytes()};
    const Bits final = unpack(
        builtin.call({{{Contenders}}, {offsets, WorkGroup, 0, type.fromDouble(2)}, pack(words, type)}).memory, type);
    const auto show = [&](size_t index) { return text(std::abs(type.toDouble(final[index])), ' '); };
    test.expectEqual(builtin.symbol, show(0) + show(1) + show(2), adds ? "51 150 nan " : "2 100 2 ");
  }
});

} // namespace
} // namespace libspirv::test
