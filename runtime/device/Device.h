// Where device code runs: a real GPU or the simulator. Every failure is thrown as an Error.

#pragma once

#include "runtime/device/Error.h"
#include "runtime/device/Gpu.h"
#include "runtime/device/Image.h"

#include <cstring>
#include <memory>

namespace libspirv::device {

struct LinkedModule;

struct Launch {
  Dim3 groupSize;
  Dim3 groups = {};
  Dim3 offset = {0, 0, 0};
  /// All work-groups are resident at once, as a root-group barrier needs.
  bool cooperative = false;

  [[nodiscard]] size_t items() const { return groupSize.count() * groups.count(); }
};

class Buffer {
public:
  virtual ~Buffer() = default;

  [[nodiscard]] virtual uint64_t address() const = 0;
  virtual Bytes read() = 0;

  template <typename T> std::vector<T> readAs() {
    const Bytes bytes = read();
    std::vector<T> values(bytes.size() / sizeof(T));
    std::memcpy(values.data(), bytes.data(), values.size() * sizeof(T));
    return values;
  }
};

class Program {
public:
  virtual ~Program() = default;

  /// Returns when the kernel has finished, with what it printed.
  virtual std::string run(const std::string &kernel, const Launch &launch, const std::vector<Bytes> &arguments) = 0;
};

/// A kernel trapped, which ends its launch.
struct Trap : Error {
  Trap(const std::string &message, std::string output) : Error(message), output(std::move(output)) {}

  /// What the kernel had printed.
  std::string output;
};

class Device {
public:
  virtual ~Device() = default;

  [[nodiscard]] virtual const Gpu &gpu() const = 0;
  [[nodiscard]] virtual bool isSimulated() const = 0;
  [[nodiscard]] virtual std::string description() const = 0;

  virtual std::unique_ptr<Buffer> createBuffer(const Bytes &contents) = 0;
  /// `levels` holds the texels of each mipmap level, with x varying fastest.
  virtual std::unique_ptr<Image> createImage(const ImageFormat &format, const std::vector<Bytes> &levels) = 0;
  virtual std::unique_ptr<Program> load(LinkedModule module) = 0;
};

} // namespace libspirv::device
