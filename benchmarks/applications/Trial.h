#pragma once

#include "benchmarks/applications/Problems.h"
#include "runtime/device/Device.h"

#include <filesystem>

namespace libspirv::applications {

std::unique_ptr<device::Program> loadFile(device::Device &device, const std::filesystem::path &file);

/// Under its SYCL name, or as a baseline has it.
device::Kernel &kernelOf(device::Program &program, const std::string &name);

/// A problem in the memory of a device.
class Trial {
public:
  Trial(device::Device &device, const Problem &problem, unsigned groups);

  /// Returns how long the device took.
  std::chrono::nanoseconds run(device::Program &program);
  /// What is wrong with the last run's results, or nothing.
  [[nodiscard]] std::string mistake() const;

private:
  device::Device &device;
  const Problem &problem;
  device::Launch launch;
  device::Bytes zeros;
  device::Allocation results;
  std::vector<device::Allocation> buffers;
  std::vector<std::unique_ptr<device::ImageHandle>> images;
  std::vector<device::Bytes> arguments;
};

} // namespace libspirv::applications
