// The adapter takes a second entry only for the launches that it was compiled for. Some of these are too large to run.
// RUN: %{cxx} -std=c++20 -I%{source} %s -o %t && %t

#include "runtime/device/Assumptions.h"

#include <iostream>

using namespace libspirv::device;

namespace {

Bytes bytesOf(uint64_t value) {
  const auto bytes = std::as_bytes(std::span(&value, 1));
  return {bytes.begin(), bytes.end()};
}

struct Case {
  const char *name;
  bool holds;
  Assumptions assumptions;
  Launch launch;
  uint64_t argument = 0;
};

constexpr LocalArgument Local[] = {{0, 4}};

} // namespace

int main() {
  const Case cases[] = {{"a line", true, {}, {{64}, {3}}},
                        {"a work-group of two rows", false, {}, {{64, 2}, {3}}},
                        {"a grid of two rows", false, {}, {{64}, {3, 2}}},
                        {"a plane", true, {.axes = 2}, {{64, 2}, {3, 2}}},
                        {"two planes", false, {.axes = 2}, {{64, 2}, {3, 2, 2}}},
                        {"an offset", false, {.axes = 3}, {{64}, {3}, {0, 0, 1}}},
                        {"the most work-items", true, {}, {{1}, {INT_MAX}}},
                        {"2^31 work-items", false, {}, {{1024}, {1 << 21}}},
                        {"2^31 work-items in a plane", false, {.axes = 2}, {{1024}, {1 << 11, 1 << 10}}},
                        {"whole sub-groups", true, {.axes = 2, .hasWholeSubGroups = true}, {{16, 4}}},
                        {"a short sub-group", false, {.hasWholeSubGroups = true}, {{48}}},
                        {"a short wave of 64", false, {.hasWholeSubGroups = true, .hasWavesOf64 = true}, {{96}}},
                        {"a range within the grid", true, {.coversFirstArgument = true}, {{64}, {2}}, 128},
                        {"a range beyond the grid", false, {.coversFirstArgument = true}, {{64}, {2}}, 129},
                        {"an accessor with no offset", true, {.zeroArguments = 1}, {{64}}, 0},
                        {"an accessor with one", false, {.zeroArguments = 1}, {{64}}, uint64_t{1} << 40},
                        {"an aligned pointer", true, {.alignedArguments = 1}, {{64}}, 0x7f0010},
                        {"a pointer to a second float", false, {.alignedArguments = 1}, {{64}}, 0x7f0004},
                        {"a small grid", true, {.hasSmallGrid = true}, {{1024}, {1 << 18}}},
                        {"a larger one", false, {.hasSmallGrid = true}, {{1024}, {(1 << 18) + 1}}},
                        {"an aligned local accessor", true, {}, {.groupSize = {64}, .localArguments = Local}, 32},
                        {"another", false, {}, {.groupSize = {64}, .localArguments = Local}, 8}};
  int failures = 0;
  for (const auto &[name, holds, assumptions, launch, argument] : cases)
    if (holdFor(assumptions, launch, {bytesOf(argument)}, 32) != holds) {
      std::cout << "wrong for " << name << '\n';
      ++failures;
    }
  return failures;
}
