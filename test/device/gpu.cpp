// The table of GPUs. The answers are from LLVM's AMDGPUUsage and NVPTX.td, and from ROCm's oclc_isa_version files.

#include "test/device/harness/Test.h"

#include "llvm/Config/llvm-config.h"

namespace libspirv::test {
namespace {

const Registration Compatibility("gpu.compatibility", {"gfx90a"}, [](Test &test) {
  if (LLVM_VERSION_MAJOR < 21)
    throw Unsupported("this LLVM does not know all of these GPUs");
  // Each target, and which of these GPUs run its code.
  const Gpus gpus = {"sm_90",   "sm_100",  "sm_101",  "sm_103",  "sm_120",  "sm_121",  "gfx900",
                     "gfx908",  "gfx90a",  "gfx90c",  "gfx942",  "gfx950",  "gfx1013", "gfx1036",
                     "gfx1100", "gfx1103", "gfx1153", "gfx1200", "gfx1201", "gfx1250"};
  const std::pair<const char *, const char *> targets[] = {{"sm_103", "sm_103 sm_120 sm_121 "},
                                                           {"sm_90a", "sm_90 "},
                                                           {"sm_100a", "sm_100 "},
                                                           {"sm_100f", "sm_100 sm_103 "},
                                                           {"sm_101f", "sm_101 "},
                                                           {"sm_120f", "sm_120 sm_121 "},
                                                           {"gfx900", "gfx900 "},
                                                           {"gfx1103", "gfx1103 "},
                                                           {"gfx9-generic", "gfx900 gfx90c "},
                                                           {"gfx9-4-generic", "gfx942 gfx950 "},
                                                           {"gfx10-1-generic", "gfx1013 "},
                                                           {"gfx10-3-generic", "gfx1036 "},
                                                           {"gfx11-generic", "gfx1100 gfx1103 gfx1153 "},
                                                           {"gfx12-generic", "gfx1200 gfx1201 "}};
  for (const auto &[target, expected] : targets) {
    std::string runners;
    for (const std::string &gpu : gpus)
      runners += Gpu::parse(gpu).runsCodeFor(Gpu::parse(target)) ? gpu + ' ' : "";
    test.expectEqual(target, runners, expected);
  }
});

const Registration Facts("gpu.facts", {"gfx90a"}, [](Test &test) {
  if (LLVM_VERSION_MAJOR < 21)
    throw Unsupported("this LLVM does not know all of these GPUs");
  // The version, the lanes, whether it has images, and its kibibytes of local memory.
  const std::pair<const char *, Bits> gpus[] = {
      {"gfx950", {9500, 64, 0, 160}},          {"gfx1250", {12500, 32, 0, 320}},
      {"gfx9-generic", {9000, 64, 1, 64}},     {"gfx9-4-generic", {9402, 64, 0, 64}},
      {"gfx10-1-generic", {10100, 32, 1, 64}}, {"gfx10-3-generic", {10300, 32, 1, 64}},
      {"gfx11-generic", {11003, 32, 1, 64}},   {"gfx12-generic-wave64", {12000, 64, 1, 64}}};
  for (const auto &[name, expected] : gpus) {
    const Gpu gpu = Gpu::parse(name);
    test.expectEqual(name, Bits{gpu.version, gpu.lanes, gpu.hasImages(), gpu.localBytes() / 1024}, expected);
  }
  test.expectError("gfx1250 has no wavefronts of 64 lanes", [] { Gpu::parse("gfx1250-wave64"); });
});

} // namespace
} // namespace libspirv::test
