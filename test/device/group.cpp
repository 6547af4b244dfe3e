// Collectives, ballots and shuffles, against SPIR-V, SPV_KHR_uniform_group_instructions and SPV_INTEL_subgroups.

#include "test/device/Operator.h"

#include <bit>
#include <cmath>

namespace libspirv::test {
namespace {

size_t sizeOf(const Test &test, Scope scope, const Launch &launch) {
  return scope == SubGroup ? test.gpu.lanes : launch.groupSize.count();
}

void checkCollective(Test &test, const Builtin &builtin, Scope scope, const Launch &launch, const Bits &inputs) {
  const Operator combine(builtin.name, builtin.parameters.back().scalar);
  const Teams teams = teamsOf(launch, sizeOf(test, scope, launch));
  if (builtin.parameters.size() == 2)
    return test.expect(builtin.call({launch, {scope, inputs}}), collective(teams, Reduce, combine, inputs));
  for (const GroupOperation operation : {Reduce, InclusiveScan, ExclusiveScan})
    test.expect(builtin.call({launch, {scope, operation, inputs}}), collective(teams, operation, combine, inputs));
}

void checkCollectives(Test &test, const std::vector<Launch> &launches, const Selection &selection) {
  for (const Builtin &builtin :
       test.builtins("__spirv_Group([FISU](Add|Mul|Min|Max)|Bitwise|Logical|Any|All).*", selection))
    for (const Launch &launch : launches)
      for (const Scope scope : {SubGroup, WorkGroup}) {
        test.simulation.reversed = test.random() & 1;
        const Operator combine(builtin.name, builtin.parameters.back().scalar);
        checkCollective(test, builtin, scope, launch,
                        combine.inputs(test, launch.workItems(), sizeOf(test, scope, launch)));
      }
}

const Registration Collectives("group.collectives", EveryGeneration,
                               [](Test &test) { checkCollectives(test, GroupShapes, {}); });

const Registration Whole("group.whole-sub-groups", {"sm_70", "sm_90", "gfx90a", "gfx1100"}, [](Test &test) {
  const Selection assuming{.assumesWholeSubGroups = true};
  checkCollectives(test, {{{test.gpu.lanes}}, {{8, 4, 6}}, {{1024}}}, assuming);
  test.expect(test.builtin("__spirv_SubgroupSize", assuming).call({{{192}}}), test.gpu.lanes);
  test.expect(test.builtin("__libspirv_assumes_whole_sub_groups").call({{{1}}}), 0);
  test.expect(test.builtin("__libspirv_launch_has_whole_sub_groups").call({{{1}}}), 0);
  if (!test.gpu.isNvidia())
    test.expect(test.builtin("__libspirv_lanes_may_share").call({{{1}}, {0}}), 1);
});

// A NaN, an infinity or a zero factor spreads only to later items of a scan, and a minimum or maximum passes over a NaN.
const Registration CollectivesOfNan("group.nan", {"sm_90", "gfx90a", "gfx1100"}, [](Test &test) {
  const Launch launch{{100}};
  for (const Builtin &builtin : test.builtins("__spirv_GroupF.*"))
    for (const double special : {NAN, INFINITY, -INFINITY, 0.F, -0.F})
      for (const Scope scope : {SubGroup, WorkGroup}) {
        const Operator combine(builtin.name, builtin.parameters.back().scalar);
        Bits inputs = combine.inputs(test, launch.workItems(), launch.workItems());
        inputs[17] = inputs[95] = combine.type.fromDouble(special);
        checkCollective(test, builtin, scope, launch, inputs);
      }
});

// By IEEE 754 the sum of nothing but -0 is -0, and the least of nothing but NaNs is one.
const Registration Alike("group.all-alike", {"sm_90", "gfx90a", "gfx1030", "gfx1100"}, [](Test &test) {
  for (const bool isWhole : {false, true})
    for (const Builtin &builtin : test.builtins("__spirv_GroupF(Add|Min|Max)", {.assumesWholeSubGroups = isWhole})) {
      const Operator combine(builtin.name, builtin.parameters.back().scalar);
      const uint64_t value = combine.type.fromDouble(builtin.name.ends_with("Add") ? -0.0 : NAN);
      for (const Scope scope : {SubGroup, WorkGroup})
        for (const GroupOperation operation : {Reduce, InclusiveScan})
          test.expectEach(builtin.call({{{isWhole ? 128U : 100U}}, {scope, operation, value}}), [&](size_t,
                                                                                                    uint64_t bits) {
            const bool isAlike =
                bits == value || (std::isnan(combine.type.toDouble(value)) && std::isnan(combine.type.toDouble(bits)));
            return isAlike ? "" : "the same";
          });
    }
});

Bits randomBits(Test &test, size_t count) {
  return generate(count, [&](size_t) { return test.random(); });
}

const Registration Broadcast("group.broadcast", EveryGeneration, [](Test &test) {
  for (const Builtin &broadcast : test.builtins("__spirv_GroupBroadcast"))
    for (const Launch &launch : GroupShapes)
      for (const Scope scope : {SubGroup, WorkGroup}) {
        const unsigned dimensions = broadcast.parameters[2].width;
        if ((dimensions > 1 && scope == SubGroup) || (dimensions == 2 && launch.groupSize.z > 1))
          continue;
        const Bits inputs = randomBits(test, launch.workItems());
        Bits ids(launch.workItems() * dimensions), expected(launch.workItems());
        for (const std::vector<size_t> &team : teamsOf(launch, sizeOf(test, scope, launch))) {
          const size_t source = test.random() % team.size();
          for (const size_t item : team) {
            expected[item] = inputs[team[source]];
            for (unsigned dim = 0; dim < dimensions; ++dim)
              ids[item * dimensions + dim] = dimensions == 1 ? source : launch.groupSize.point(source)[dim];
          }
        }
        test.simulation.reversed = test.random() & 1;
        test.expectBits(broadcast.call({launch, {scope, inputs, ids}}), expected);
      }
});

const Registration Ballot("group.ballot", EveryGeneration, [](Test &test) {
  const Builtin ballot = test.builtin("__spirv_GroupNonUniformBallot");
  const auto check = [&](const Launch &launch, const Bits &votes) {
    Bits expected(launch.workItems() * 4);
    for (const std::vector<size_t> &team : teamsOf(launch, test.gpu.lanes))
      for (const size_t item : team)
        for (size_t lane = 0; lane < team.size(); ++lane)
          expected[item * 4 + lane / 32] |= votes[team[lane]] << lane % 32;
    test.expect(ballot.call({launch, {SubGroup, votes}}), expected);
  };
  check({{64}}, generate(64, [](size_t item) { return item == 3 || item == 40; }));
  for (const Launch &launch : GroupShapes)
    check(launch, generate(launch.workItems(), [&](size_t) { return test.random() & 1; }));
});

const Registration BitCount("group.bit-count", {"sm_90", "gfx90a", "gfx1100"}, [](Test &test) {
  const Builtin count = test.builtin("__spirv_GroupNonUniformBallotBitCount");
  const Bits words = generate(400, [&](size_t) { return uint32_t(test.random()); });
  for (const GroupOperation operation : {Reduce, InclusiveScan, ExclusiveScan})
    test.expect(count.call({{{100}}, {SubGroup, operation, words}}), generate(100, [&](size_t item) {
                  const size_t end =
                      operation == Reduce ? test.gpu.lanes : item % test.gpu.lanes + (operation == InclusiveScan);
                  return std::popcount((words[item * 4] | words[item * 4 + 1] << 32) &
                                       uint64_t((__int128{1} << end) - 1));
                }));
});

const Gpus AmdWaves = {"gfx90a", "gfx1100", "gfx1100-wave64", "gfx1201-wave64"};

const Registration Shuffles("group.shuffles", AmdWaves, [](Test &test) {
  const size_t lanes = test.gpu.lanes, items = 128;
  // The lane algorithm is the same for every type, so the rarer wave sizes take only some.
  const auto where = [&](const Export &entry) {
    return test.gpu.version < 10000 || entry.result->width == 1 || entry.result->width == 3;
  };
  for (const Builtin &shuffle : test.builtins("__spirv_(SubgroupShuffle.*|GroupNonUniformShuffle)", {where})) {
    const auto is = [&](const char *word) { return shuffle.name.find(word) != std::string::npos; };
    const size_t width = shuffle.result->width;
    const Bits first = randomBits(test, items * width), second = randomBits(test, items * width);
    const Bits operand = generate(items, [&](size_t item) { return item == 0 ? 1 : test.random() % lanes; });
    const std::vector<Values> arguments = is("Up") || is("Down") ? std::vector<Values>{first, second, operand}
                                          : is("NonUniform")     ? std::vector<Values>{SubGroup, first, operand}
                                                                 : std::vector<Values>{first, operand};
    test.expectBits(
        shuffle.call({{{items}}, arguments}), generate(items * width, [&](size_t index) {
          const size_t item = index / width, lane = item % lanes, by = operand[item];
          const size_t source = is("Up") ? lanes + lane - by : is("Down") ? lane + by : is("Xor") ? lane ^ by : by;
          return (source < lanes ? first : second)[(item - lane + source % lanes) * width + index % width];
        }));
  }
});

// With constants, which take other instructions. The last wave is short, and the second time all have gaps.
void checkPatterns(Test &test) {
  constexpr size_t Items = 157, Rows = 4 * 64;
  const Kernel kernel = test.kernel("shuffle_by_constants");
  const size_t lanes = test.gpu.lanes;
  for (const uint64_t callers : {~uint64_t{0}, uint64_t{0xF7BD'EF6B'DEDB'7BBD}}) {
    const Bits inputs = randomBits(test, Rows * Items);
    const Bits results = kernel.run({{Items}}, inputs, {bytesOf(callers)});
    const Bits expected = generate(inputs.size(), [&](size_t index) {
      const size_t item = index % Items, lane = item % lanes, by = index / Items / 4 % lanes, kind = index / Items % 4;
      const size_t source = std::array{lane ^ by, (lane + by) % lanes, by, lane + by}[kind];
      const size_t from = item - lane + source % lanes;
      if (!(callers >> lane & 1))
        return inputs[index];
      if (from >= Items || !(callers >> source % lanes & 1))
        return results[index];
      return source < lanes ? inputs[index - item + from] : ~inputs[index - item + from];
    });
    test.expectEqual("values", results, expected);
  }
}

const Registration Patterns("group.shuffle-patterns",
                            {"gfx90a", "gfx1030-wave64", "gfx1100", "gfx1100-wave64", "gfx1201"}, checkPatterns);

const Registration NonUniform("group.non-uniform", AmdWaves, [](Test &test) {
  const Launch launch{{230}};
  const std::vector<Bits> divergences = {{1},
                                         generate(230, [&](size_t) { return test.random() % 4 != 0; }),
                                         generate(230, [&](size_t) { return test.random() % 9 == 0; })};
  for (const Builtin &builtin :
       test.builtins("__spirv_GroupNonUniform([FISU](Add|Mul|Min|Max)|Bitwise.*|Logical.*|Any|All)"))
    for (const Bits &active : divergences) {
      const size_t count = builtin.parameters.size();
      const Operator combine(builtin.name, builtin.parameters[count == 2 ? 1 : 2].scalar);
      const auto check = [&](GroupOperation operation, size_t size, std::vector<Values> arguments, size_t at) {
        // Only the active items' values must multiply without overflow, so they take turns in the sequence.
        const Bits sequence = combine.inputs(test, launch.workItems(), size);
        size_t next = 0;
        const Bits inputs =
            generate(launch.workItems(), [&](size_t item) { return Values(active)[item] ? sequence[next++] : 0; });
        arguments.insert(arguments.begin() + long(at), inputs);
        test.expect(builtin.call({.launch = launch, .arguments = arguments, .active = active}),
                    collective(teamsOf(launch, size, active), operation, combine, inputs));
      };
      constexpr uint64_t ClusteredReduce = 3;
      if (count == 2)
        check(Reduce, test.gpu.lanes, {SubGroup}, 1);
      for (size_t size = 1; count == 4 && size <= test.gpu.lanes; size *= 2)
        check(Reduce, size, {SubGroup, ClusteredReduce, size}, 2);
      if (count == 3)
        for (const GroupOperation operation : {Reduce, InclusiveScan, ExclusiveScan})
          check(operation, test.gpu.lanes, {SubGroup, operation}, 2);
    }

  const Bits inputs = randomBits(test, launch.workItems());
  Bits lanes(launch.workItems()), expected(launch.workItems());
  for (const std::vector<size_t> &team : teamsOf(launch, test.gpu.lanes, divergences[1]))
    for (const size_t item : team) {
      lanes[item] = team.back() % test.gpu.lanes;
      expected[item] = inputs[team.back()];
    }
  for (const Builtin &broadcast : test.builtins("__spirv_GroupNonUniformBroadcast"))
    test.expectBits(
        broadcast.call({.launch = launch, .arguments = {SubGroup, inputs, lanes}, .active = divergences[1]}), expected);
});

// Each collective of the kernel feeds the next, with no barrier of its own between them.
const Registration BackToBack("group.back-to-back", EveryGeneration, [](Test &test) {
  const Kernel kernel = test.kernel("collectives_back_to_back");
  const Operator add("Add", U64), narrowAdd("Add", U32), max("Max", U32);
  for (const Launch &launch : GroupShapes) {
    const Teams groups = teamsOf(launch, launch.groupSize.count());
    const Bits inputs = generate(launch.workItems(), [&](size_t) { return test.random() % 1000; });
    Bits x = inputs;
    const auto mix = [&](const Bits &results) {
      x = generate(x.size(), [&](size_t i) { return uint32_t(x[i] * 3 + results[i]); });
    };
    for (int round = 0; round < 2; ++round) {
      mix(collective(groups, Reduce, narrowAdd, x));
      mix(collective(groups, Reduce, max, x));
      mix(collective(groups, ExclusiveScan, add, x));
      mix(collective(groups, Reduce, add, x));
      mix(generate(x.size(), [&](size_t item) { return x[item - item % launch.groupSize.count()]; }));
      mix(collective(groups, InclusiveScan, max, x));
    }
    test.inBothOrders([&] { test.expectEqual("results", kernel.run(launch, inputs), x); });
  }
});

// The kernel of examples/prefix_sums.cpp.
const Registration GroupFromSycl("group.sycl", {"sm_70", "gfx90a", "gfx1100"}, [](Test &test) {
  const Launch launch{{100}, {3}};
  const Bits inputs = generate(launch.workItems(), [&](size_t) { return test.random() % 1000; });
  const Operator add("Add", U32);
  Bits expected = collective(teamsOf(launch, 100), ExclusiveScan, add, inputs);
  expected.push_back(collective({generate(launch.workItems(), std::identity())}, Reduce, add, inputs)[0]);
  std::vector<uint32_t> data(inputs.begin(), inputs.end());
  data.push_back(0);
  data = test.syclKernel("prefix_sums", "PrefixSums").run(launch, data);
  test.expectEqual("offsets and total", {data.begin(), data.end()}, expected);
});

} // namespace
} // namespace libspirv::test
