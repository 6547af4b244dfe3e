// The lane layer, against the meanings that Clang's gpuintrin.h gives its names.

#include "test/device/Operator.h"

#include <map>

namespace libspirv::test {
namespace {

Gpus withSpirv(Gpus gpus) {
  gpus.insert(gpus.end(), {"spirv64-8", "spirv64-64"});
  return gpus;
}

const Registration Ids("lane.ids", withSpirv({"sm_90", "gfx90a", "gfx1100"}), [](Test &test) {
  const Launch launch{.groupSize = {5, 3, 9}, .groups = {4, 2, 6}};
  const size_t size = launch.groupSize.count();
  for (const Builtin &query : test.builtins("__gpu_(num_blocks|block_id|num_threads|thread_id)(_[xyz])?")) {
    const Bits dims = query.parameters.empty() ? Bits{uint64_t(query.name.back() - 'x')} : Bits{0, 1, 2, 3, ~0U, 0, 1};
    const Outcome outcome = query.parameters.empty() ? query.call({launch}) : query.call({launch, {dims}});
    test.expect(
        outcome, generate(launch.workItems(), [&](size_t item) -> uint64_t {
          const bool isSize = query.name.starts_with("__gpu_num"),
                     ofBlocks = query.name.find("block") != std::string::npos;
          const Dim3 extent = ofBlocks ? launch.groups : launch.groupSize;
          const size_t dim = Values(dims)[item];
          return dim > 2 ? isSize : isSize ? extent[dim] : extent.point(ofBlocks ? item / size : item % size)[dim];
        }));
  }
  test.expect(test.builtin("__gpu_num_lanes").call({launch}), test.gpu.lanes);
  // OpenCL does not say how a group of several dimensions divides into sub-groups.
  test.expect(test.builtin("__gpu_lane_id").call({test.gpu.isSpirv() ? Launch{{unsigned(size)}} : launch}),
              generate(size, [&](size_t item) { return item % test.gpu.lanes; }));
});

constexpr size_t Items = 229;
const Launch Group{{Items}};

/// The items of a wave that have the same colour call together, while those of other colours make calls of their own.
struct Division {
  Division(const Test &test, Bits colours)
      : lanes(test.gpu.lanes), colours(std::move(colours)), teams(teamsOf(Group, lanes, this->colours)),
        masks(maskWhere([](size_t, size_t) { return true; })) {}

  /// For each item, the lanes of its team for which `predicate(item, other)` holds.
  [[nodiscard]] Bits maskWhere(const std::function<bool(size_t, size_t)> &predicate) const {
    Bits result(Items);
    for (const std::vector<size_t> &team : teams)
      for (const size_t item : team)
        for (const size_t other : team)
          result[item] |= uint64_t{predicate(item, other)} << other % lanes;
    return result;
  }

  [[nodiscard]] Outcome call(const Builtin &builtin, std::vector<Values> arguments = {}) const {
    arguments.insert(arguments.begin(), masks);
    return builtin.call({.launch = Group, .arguments = arguments, .active = generate(Items, [&](size_t item) {
                                                                    return Values(colours)[item] != 0;
                                                                  })});
  }

  [[nodiscard]] size_t firstOfTeam(size_t item) const {
    return item - item % lanes + std::countr_zero(masks[item]) % lanes;
  }

  size_t lanes;
  Bits colours;
  Teams teams;
  Bits masks;
};

std::vector<Division> divisions(Test &test) {
  const auto coloured = [&](const std::function<uint64_t(size_t)> &colour) {
    return Division(test, generate(Items, colour));
  };
  return {coloured([](size_t) { return 1; }), coloured([&](size_t) { return test.random() % 2; }),
          coloured([&](size_t) { return test.random() % 11 == 0; }),
          coloured([&](size_t) { return test.random() % 4; }),
          coloured([](size_t item) { return item % 32 < 19 ? 1 : 2; })};
}

const Registration Masks("lane.masks", withSpirv(EveryGeneration), [](Test &test) {
  const Builtin active = test.builtin("__gpu_lane_mask"), first = test.builtin("__gpu_first_lane_id"),
                isFirst = test.builtin("__gpu_is_first_in_lane"), ballot = test.builtin("__gpu_ballot");
  const Bits votes = generate(Items, [&](size_t) { return test.random() & 1; });
  const std::vector<Division> all = divisions(test);
  for (const Division &division : all) {
    test.expect(division.call(first),
                generate(Items, [&](size_t item) { return division.firstOfTeam(item) % division.lanes; }));
    test.expect(division.call(isFirst),
                generate(Items, [&](size_t item) { return division.firstOfTeam(item) == item; }));
    test.expect(division.call(ballot, {votes}), division.maskWhere([&](size_t, size_t other) { return votes[other]; }));
  }
  test.expect(active.call({.launch = Group, .active = all[1].colours}), all[1].masks);
});

const Registration Moves("lane.shuffles", withSpirv(EveryGeneration), [](Test &test) {
  const Bits inputs = generate(Items, [&](size_t) { return test.random(); });
  const std::vector<Builtin> reads = test.builtins("__gpu_read_first_lane_.*"),
                             shuffles = test.builtins("__gpu_shuffle_idx_.*");
  for (const Division &division : divisions(test)) {
    for (const Builtin &read : reads)
      test.expectBits(division.call(read, {inputs}),
                      generate(Items, [&](size_t item) { return Values(inputs)[division.firstOfTeam(item)]; }));
    for (const Builtin &shuffle : shuffles)
      for (const size_t width : {size_t{1}, size_t{8}, division.lanes}) {
        const Bits indices = generate(Items, [&](size_t) { return test.random() % width; });
        test.expectBits(division.call(shuffle, {indices, inputs, width}), generate(Items, [&](size_t item) {
                          const size_t source = item - item % width + indices[item];
                          return division.masks[item] >> source % division.lanes & 1 ? inputs[source] : 0;
                        }));
      }
  }
});

const Registration Sums("lane.sums", withSpirv(EveryGeneration), [](Test &test) {
  for (const Builtin &builtin : test.builtins("__gpu_(lane_sum|lane_scan|prefix_scan_add)_.*"))
    for (const Division &division : divisions(test)) {
      const Operator add(builtin.name, builtin.result->scalar);
      const Bits inputs = add.inputs(test, Items, division.lanes);
      const GroupOperation operation = builtin.name.starts_with("__gpu_lane_sum") ? Reduce : InclusiveScan;
      test.inBothOrders(
          [&] { test.expect(division.call(builtin, {inputs}), collective(division.teams, operation, add, inputs)); });
    }
});

const Registration Matches("lane.match", withSpirv(EveryGeneration), [](Test &test) {
  for (const Builtin &match : test.builtins("__gpu_match_.*"))
    for (const Division &division : divisions(test))
      for (const uint64_t rarity : {1, 40}) {
        const unsigned top = match.parameters[1].scalar.bits - 2;
        const Bits inputs =
            generate(Items, [&](size_t) { return test.random() % rarity == 0 ? test.random() % 4 << top : 5; });
        Bits expected = division.maskWhere([&](size_t item, size_t other) { return inputs[item] == inputs[other]; });
        for (size_t item = 0; match.name.starts_with("__gpu_match_all") && item < Items; ++item)
          expected[item] *= expected[item] == division.masks[item];
        test.expect(division.call(match, {inputs}), expected);
      }
});

const Registration Synchronization("lane.synchronization", withSpirv(EveryGeneration), [](Test &test) {
  const Kernel kernel = test.kernel("reverse_and_swap");
  test.reliesOn("__gpu_sync_(threads|lane)");
  test.inBothOrders([&] {
    test.expectEqual("values", kernel.run({{192}}, generate(192, std::identity())),
                     generate(192, [](size_t item) { return 191 - (item ^ 1); }));
  });
});

const Registration Exit("lane.exit", EveryGeneration, [](Test &test) {
  test.reliesOn("__gpu_exit");
  test.expectEqual("values", test.kernel("clear_unless_exited").run({{192}}, Bits(192, 7)),
                   generate(192, [](size_t item) { return item < 128 ? 0 : 7; }));
});

} // namespace
} // namespace libspirv::test
