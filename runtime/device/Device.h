// Where device code runs: a real GPU or the simulator. Every call returns when its work is done, any host thread may
// make it, and every failure is thrown as an Error. Stream.h adds work that is not waited for.

#pragma once

#include "runtime/device/Error.h"
#include "runtime/device/Gpu.h"
#include "runtime/device/Image.h"
#include "runtime/device/KernelNames.h"
#include "runtime/device/Memory.h"

#include <chrono>
#include <optional>

namespace libspirv::device {

/// What CUDA or HIP calls an object: a pointer or a number.
using NativeHandle = uintptr_t;

struct MayBeNative {
  static constexpr const char *NoDriver = "a simulated GPU has no native handles, since no driver stands behind it";

  virtual ~MayBeNative() = default;

  [[nodiscard]] virtual NativeHandle native() const { throw Unsupported(NoDriver); }
};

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
  std::span<const LocalArgument> localArguments = {};

  [[nodiscard]] size_t workItems() const { return groupSize.count() * groups.count(); }
};

class Kernel : public MayBeNative {
public:
  struct Resources {
    size_t localBytes = 0, privateBytes = 0;
    /// Zero where they are not known.
    unsigned registers = 0;
    size_t maxGroupSize = MaxGroupSize;
  };

  [[nodiscard]] virtual Resources resources() const = 0;
  /// That of resources(), which the simulator knows without compiling the kernel.
  [[nodiscard]] virtual size_t maxGroupSize() const { return resources().maxGroupSize; }
  /// The size of each parameter, where that is known.
  [[nodiscard]] virtual std::span<const size_t> parameterBytes() const { return {}; }
  /// How many work-groups of a launch the device holds at once.
  [[nodiscard]] virtual size_t residentGroups(size_t groupSize, size_t localBytes) const = 0;
  /// Returns how long the device took. What goes wrong in the kernel's own code is thrown as a Fault.
  virtual std::chrono::nanoseconds run(const Launch &launch, const std::vector<Bytes> &arguments) = 0;
};

class Program : public MayBeNative {
public:
  /// Null if the program has none of that name.
  virtual Kernel *kernel(const std::string &name) = 0;
  /// Where a variable lies in device memory, or nothing.
  virtual std::span<std::byte> variable(const std::string &name) = 0;
};

/// Whether a kernel is prepared when it is first asked for, or all are together, which is cheaper if all will run.
enum class Loading { Lazy, Eager };

class Device : public MayBeNative {
public:
  /// What only a real GPU has.
  struct Board {
    std::string driverVersion, pciAddress;
    std::array<uint8_t, 16> uuid;
    uint32_t memoryMegahertz, busBits;
  };

  struct Properties {
    Gpu gpu;
    std::string name;
    bool isSimulated = false;
    unsigned computeUnits = 1;
    size_t memoryBytes = 0, localBytes = 0, cacheBytes = 4 << 20;
    unsigned megahertz = 1000, registers = 65536;
    bool correctsErrors = false, launchesCooperatively = true, hasPools = true, hasSharedMemory = true;
    /// The host may use shared memory while a kernel runs, and the driver moves its pages on demand.
    bool sharesConcurrently = false;
    std::optional<Board> board = {};

    [[nodiscard]] std::string description() const { return board ? text(gpu.name(), ", ", name) : name; }
  };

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

  /// `code` is what the back end runs: bitcode for the simulator, PTX, a cubin or a fatbin for CUDA, and a code object
  /// or a bundle of them for HIP.
  virtual std::unique_ptr<Program> load(Bytes code, Loading loading) = 0;
};

} // namespace libspirv::device
