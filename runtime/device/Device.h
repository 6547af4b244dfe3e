// Where device code runs: a real GPU or the simulator. Every call returns when its work is done, any host thread may
// make it, and every failure is thrown as an Error.

#pragma once

#include "runtime/device/Error.h"
#include "runtime/device/Gpu.h"
#include "runtime/device/Image.h"
#include "runtime/device/Memory.h"

#include <chrono>

namespace libspirv::device {

struct LocalArgument {
  size_t index, bytes;
};

struct Launch {
  Dim3 groupSize;
  Dim3 groups = {};
  Dim3 offset = {0, 0, 0};
  /// All work-groups are resident at once, as a root-group barrier needs.
  bool cooperative = false;
  /// Local memory beyond the kernel's own variables. An argument that points to it is given as a 32-bit offset.
  size_t localBytes = 0;
  /// Those arguments, from the lowest offset up.
  std::vector<LocalArgument> localArguments = {};

  [[nodiscard]] size_t items() const { return groupSize.count() * groups.count(); }
};

class Kernel {
public:
  struct Resources {
    size_t localBytes = 0, privateBytes = 0;
    /// Zero where they are not known.
    unsigned registers = 0;
    size_t maxGroupSize = MaxGroupSize;
  };

  virtual ~Kernel() = default;

  [[nodiscard]] virtual Resources resources() const = 0;
  /// How many work-groups of a launch the device holds at once.
  [[nodiscard]] virtual size_t residentGroups(size_t groupSize, size_t localBytes) const = 0;
  /// Returns how long the device took. What goes wrong in the kernel's own code is thrown as a Fault.
  virtual std::chrono::nanoseconds run(const Launch &launch, const std::vector<Bytes> &arguments) = 0;
};

class Program {
public:
  virtual ~Program() = default;

  /// Null if the program has none of that name.
  virtual Kernel *kernel(const std::string &name) = 0;
  /// Where a variable lies in device memory, or nothing.
  virtual std::span<std::byte> variable(const std::string &name) = 0;
};

/// Whether a kernel is prepared when it is first asked for, or all are together, which is cheaper if all will run.
enum class Loading { Lazy, Eager };

class Device {
public:
  struct Properties {
    Gpu gpu;
    std::string name;
    bool isSimulated = false;
    unsigned computeUnits = 1;
    size_t memoryBytes = 0, localBytes = 0;
  };

  virtual ~Device() = default;

  [[nodiscard]] virtual const Properties &properties() const = 0;

  [[nodiscard]] virtual size_t freeBytes() const = 0;

  /// Aligned to MemoryAlignment.
  virtual Allocation allocate(size_t bytes, MemoryKind kind) = 0;
  /// The bytes begin at the first multiple of `alignment` in it, which is a power of two from MemoryAlignment up.
  virtual Allocation allocateToAlign(size_t bytes, MemoryKind kind, size_t alignment) {
    return allocate(bytes + alignment - MemoryAlignment, kind);
  }
  virtual void copy(const Place &to, const Place &from, Extent extent) = 0;

  virtual std::shared_ptr<Image> createImage(const ImageFormat &format) = 0;
  /// A line or a plane that lies in allocated memory.
  virtual std::shared_ptr<Image> createImageOver(const ImageFormat &format, void *texels, size_t rowPitch) = 0;

  /// `code` is what the back end runs: bitcode for the simulator, and PTX, a cubin or a fatbin for CUDA.
  virtual std::unique_ptr<Program> load(Bytes code, Loading loading) = 0;
};

} // namespace libspirv::device
