#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>

namespace libspirv::simulator {

/// docs/statistics.md defines these.
constexpr std::array FigureNames = {"launches", "items",        "instructions", "barriers", "shuffles",
                                    "atomics",  "global_bytes", "local_bytes",  "idle"};
using Figures = std::array<int64_t, FigureNames.size()>;

/// The sums over each kernel's launches.
class CountTable {
public:
  void add(const std::string &kernel, const Figures &figures);

  [[nodiscard]] std::string table() const;
  [[nodiscard]] std::string json() const;

private:
  std::map<std::string, Figures> kernels;
};

} // namespace libspirv::simulator
