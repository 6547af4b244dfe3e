#include "runtime/simulator/observers/CountTable.h"

#include "runtime/device/KernelNames.h"

#include "runtime/device/Error.h"

#include "llvm/Support/JSON.h"

#include <iomanip>

namespace libspirv::simulator {

void CountTable::add(const std::string &kernel, const Figures &figures) {
  Figures &sums = kernels[kernel];
  std::ranges::transform(sums, figures, sums.begin(), std::plus());
}

std::string CountTable::table() const {
  std::ostringstream stream;
  for (const char *name : FigureNames)
    stream << std::setw(12) << name << ' ';
  stream << '\n';
  for (const auto &[kernel, sums] : kernels) {
    for (const int64_t value : sums)
      stream << std::setw(12) << value << ' ';
    stream << ' ' << device::describeKernel(kernel) << '\n';
  }
  return stream.str();
}

std::string CountTable::json() const {
  std::string text;
  llvm::raw_string_ostream stream(text);
  llvm::json::OStream json(stream, 2);
  json.array([&] {
    for (const auto &kernel : kernels)
      json.object([&] {
        json.attribute("kernel", kernel.first);
        for (const auto &[name, value] : llvm::zip(FigureNames, kernel.second))
          json.attribute(name, value);
      });
  });
  return text + '\n';
}

} // namespace libspirv::simulator
