// The expected values follow the definitions in the OpenCL specification, "Mapping work-items onto an ND-range".

#include "test/device/harness/Test.h"

#include <map>

namespace libspirv::test {
namespace {

const std::vector<Launch> Launches = {
    {.groupSize = {1}},
    {.groupSize = {100}, .groups = {3}, .offset = {7, 0, 0}},
    {.groupSize = {1024}, .groups = {2}},
    {.groupSize = {11, 7}, .groups = {2, 3}, .offset = {1000, 20, 0}},
    {.groupSize = {5, 3, 9}, .groups = {4, 2, 6}, .offset = {10, 300, 2'000'000'000}},
    {.groupSize = {1, 1, 64}, .groups = {1, 1, 2}, .offset = {4'294'967'295, 0, 4'294'967'295}},
};

uint64_t perDimension(const std::string &query, size_t dim, const Launch &launch, size_t item) {
  const uint64_t size = launch.groupSize[dim], count = launch.groups[dim], offset = launch.offset[dim];
  const uint64_t local = launch.groupSize.point(item % launch.groupSize.count())[dim];
  const uint64_t group = launch.groups.point(item / launch.groupSize.count())[dim];
  const std::map<std::string, uint64_t> answers = {{"GlobalInvocationId", offset + group * size + local},
                                                   {"GlobalSize", count * size},
                                                   {"GlobalOffset", offset},
                                                   {"NumWorkgroups", count},
                                                   {"WorkgroupId", group},
                                                   {"WorkgroupSize", size},
                                                   {"LocalInvocationId", local}};
  return answers.at(query);
}

const Registration Dimensions("workitem.dimensions", EveryGeneration, [](Test &test) {
  for (const bool idsFitInInt : {true, false})
    for (const Builtin &query : test.builtins("__spirv_[A-Za-z]+_[xyz]", {.idsFitInInt = idsFitInInt}))
      for (const Launch &launch : Launches) {
        const std::string name = query.name.substr(8, query.name.size() - 10);
        test.expect(query.call({launch}), generate(launch.workItems(), [&](size_t item) {
                      return perDimension(name, query.name.back() - 'x', launch, item);
                    }));
      }
});

const Registration Subgroups("workitem.subgroups", EveryGeneration, [](Test &test) {
  const size_t lanes = test.gpu.lanes;
  for (const Builtin &query :
       test.builtins("__spirv_(NumSubgroups|Subgroup[A-Za-z]*(Id|Size)|LocalInvocationIndex|WorkDim)"))
    for (const Launch &launch : Launches)
      test.expect(query.call({launch}), generate(launch.workItems(), [&](size_t item) {
                    const size_t size = launch.groupSize.count(), local = item % size;
                    const std::map<std::string, uint64_t> answers = {
                        {"LocalInvocationIndex", local},
                        {"NumSubgroups", (size - 1) / lanes + 1},
                        {"SubgroupId", local / lanes},
                        {"SubgroupLocalInvocationId", local % lanes},
                        {"SubgroupMaxSize", lanes},
                        {"SubgroupSize", local < size - size % lanes ? lanes : size % lanes},
                        {"WorkDim", 3}};
                    return answers.at(query.name.substr(8));
                  }));
});

// The kernel of examples/work_items.cpp. SYCL's last dimension is x.
const Registration IdsFromSycl("workitem.sycl", {"sm_70", "gfx90a", "gfx1100"}, [](Test &test) {
  const Launch launch{.groupSize = {20, 6}, .groups = {2, 2}, .offset = {7, 100, 0}};
  Bits expected;
  for (unsigned row = 0; row < 12; ++row)
    for (unsigned column = 0; column < 40; ++column) {
      const unsigned local = row % 6 * 20 + column % 20, lanes = test.gpu.lanes;
      expected.insert(expected.end(),
                      {100 + row, 7 + column, row / 6 * 2 + column / 20, local / lanes, local % lanes, lanes});
    }
  const std::vector places =
      test.syclKernel("work_items", "RecordPlaces").run(launch, std::vector<uint32_t>(expected.size()));
  test.expectEqual("places", {places.begin(), places.end()}, expected);
});

} // namespace
} // namespace libspirv::test
