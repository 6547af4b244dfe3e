#pragma once

#include "runtime/device/Gpu.h"

#include <algorithm>
#include <map>
#include <vector>

namespace libspirv::adapter {

/// Which of a file's targets a GPU takes: for each kernel, the latest whose code it runs.
class BestCode {
public:
  explicit BestCode(device::Gpu gpu) : gpu(std::move(gpu)) {}

  void offer(const device::Gpu &target, const std::vector<std::string> &kernels) {
    if (gpu.runsCodeFor(target))
      for (const std::string &name : kernels)
        if (device::Gpu &chosen = best.try_emplace(name, target).first->second; target.isLaterThan(chosen))
          chosen = target;
  }

  [[nodiscard]] bool isEmpty() const { return best.empty(); }

  [[nodiscard]] bool takes(const device::Gpu &target, const std::vector<std::string> &kernels) const {
    const auto hasNoBetter = [&](const std::string &name) {
      return !best.contains(name) || !best.at(name).isLaterThan(target);
    };
    return gpu.runsCodeFor(target) && (kernels.empty() || std::ranges::any_of(kernels, hasNoBetter));
  }

private:
  device::Gpu gpu;
  std::map<std::string, device::Gpu> best;
};

} // namespace libspirv::adapter
