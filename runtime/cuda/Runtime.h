// The driver's context, memory and modules. Nothing here needs LLVM's code generators.

#pragma once

#include "runtime/cuda/Driver.h"
#include "runtime/device/Device.h"

namespace libspirv::device::cuda {

/// Makes the machine's first NVIDIA GPU the current one. Throws Unsupported, with the reason, if there is none.
class Context {
public:
  Context();
  Context(const Context &) = delete;
  ~Context();

  Gpu gpu{};
  std::string productName;

private:
  CUdevice device = 0;
};

std::unique_ptr<Buffer> createBuffer(const Bytes &contents);

class Module final : public Program {
public:
  /// `image` is PTX or a cubin. If `offsetVariable` is not empty, each launch writes its global offset there.
  explicit Module(const std::string &image, std::string offsetVariable = {});
  Module(const Module &) = delete;
  ~Module() override;

  std::string run(const std::string &kernel, const Launch &launch, const std::vector<Bytes> &arguments) override;

  /// The GPU's time for one launch, in milliseconds.
  float time(const std::string &kernel, const Launch &launch, const std::vector<Bytes> &arguments);

private:
  void start(const std::string &kernel, const Launch &launch, std::vector<Bytes> arguments);
  CUmodule module = nullptr;
  std::string offsetVariable;
};

} // namespace libspirv::device::cuda
