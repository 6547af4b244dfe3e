// A device as the tests and benchmarks use it: buffers and images come filled, and a launch returns what it printed.

#pragma once

#include "runtime/device/Device.h"
#include "runtime/simulator/Options.h"

namespace llvm {
class Module;
} // namespace llvm

namespace libspirv::device {

class Buffer {
public:
  Buffer(Device &device, const Bytes &contents);

  [[nodiscard]] uint64_t address() const { return reinterpret_cast<uint64_t>(memory.get()); }
  [[nodiscard]] Bytes read() const;

  template <typename T> [[nodiscard]] std::vector<T> readAs() const {
    std::vector<T> values(size / sizeof(T));
    device.copy(values.data(), memory.get(), {values.size() * sizeof(T)});
    return values;
  }

private:
  Device &device;
  size_t size;
  Allocation memory;
};

/// CUDA fetches from a line only if that lies in a buffer.
enum class Storage { ImageMemory, Buffer };

/// The handles are valid while it lives.
class FilledImage {
public:
  /// `levels` holds the texels of each mipmap level, with x varying fastest.
  FilledImage(Device &device, const ImageFormat &format, const std::vector<Bytes> &levels, Storage storage);

  uint64_t unsampledHandle() { return handles.emplace_back(image->unsampledHandle())->value(); }
  uint64_t sampledHandle(const Sampler &sampler) {
    return handles.emplace_back(image->sampledHandle(sampler))->value();
  }
  /// The base level.
  [[nodiscard]] Bytes read() const;

private:
  Device &device;
  std::unique_ptr<Buffer> buffer;
  std::shared_ptr<Image> image;
  std::vector<std::unique_ptr<ImageHandle>> handles;
};

/// A kernel trapped.
struct Trap : Fault {
  Trap(const Fault &fault, std::string output) : Fault(fault), output(std::move(output)) {}

  /// What the kernel had printed.
  std::string output;
};

class Target;

class Executable {
public:
  Executable(Target &target, std::unique_ptr<Program> program) : target(target), program(std::move(program)) {}

  /// Returns what the kernel printed on the simulator. A driver prints that itself.
  std::string run(const std::string &kernel, const Launch &launch, const std::vector<Bytes> &arguments);

private:
  Target &target;
  std::unique_ptr<Program> program;
};

class Target {
public:
  explicit Target(const std::function<std::unique_ptr<Device>(const simulator::Options &)> &open);
  Target(const Target &) = delete;

  [[nodiscard]] const Gpu &gpu() const { return device->properties().gpu; }
  [[nodiscard]] bool isSimulated() const { return device->properties().isSimulated; }
  [[nodiscard]] std::string description() const { return device->properties().description(); }

  std::unique_ptr<Buffer> createBuffer(const Bytes &contents) { return std::make_unique<Buffer>(*device, contents); }

  std::unique_ptr<FilledImage> createImage(const ImageFormat &format, const std::vector<Bytes> &levels,
                                           Storage storage = Storage::ImageMemory) {
    return std::make_unique<FilledImage>(*device, format, levels, storage);
  }

  std::unique_ptr<Executable> load(llvm::Module &module);

  void resetSimulation();

  simulator::Options simulation;

private:
  friend Executable;

  std::string output;
  std::unique_ptr<Device> device;
};

} // namespace libspirv::device
