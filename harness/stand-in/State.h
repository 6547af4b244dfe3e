// A stand-in for NVIDIA's driver and for HIP, on which the adapters are tested where there is no GPU. It is written
// against cuda.h, and Hip.cpp maps HIP onto that. docs/testing.md says what it checks and how it is controlled.

#pragma once

#include "runtime/device/Stream.h"
#include "runtime/simulator/Options.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#pragma GCC visibility push(default)
#include <cuda.h>
#pragma GCC visibility pop

#include <map>
#include <set>

namespace stand_in {

namespace device = libspirv::device;

struct Work;
using WorkList = std::vector<std::shared_ptr<Work>>;

/// What a handle points to. It is never freed, so a stale handle is noticed.
struct Object {
  Object(const char *kind, CUcontext gpu);
  virtual ~Object() = default;

  const char *kind;
  CUcontext gpu;
};

/// What a call or a node will do, and the handles and the addresses that it needs until then.
struct Action {
  std::function<void()> run = [] {};
  std::vector<const void *> needs = {};
};

struct Work {
  Action action;
  CUcontext gpu;
  WorkList after;
  bool isDone = false;
  uint64_t time = 0;
  /// How often it has been asked about.
  int polls = 0;
};

} // namespace stand_in

/// A GPU and its primary context.
struct CUctx_st {
  libspirv::device::StreamingDevice &simulator();

  int ordinal;
  libspirv::device::Gpu model;
  bool isRetained = false;
  CUresult fault = CUDA_SUCCESS;
  size_t usedBytes = 0;
  std::set<CUcontext> peers = {};
  CUstream defaultStream = nullptr;
  CUmemoryPool defaultPool = nullptr;
  libspirv::simulator::Options options = {};
  std::unique_ptr<libspirv::device::StreamingDevice> device = {};
};

struct CUstream_st : stand_in::Object {
  CUstream_st(CUcontext gpu, bool isBlocking) : Object("stream", gpu), isBlocking(isBlocking) {}

  bool isBlocking;
  std::shared_ptr<stand_in::Work> last;
};

namespace stand_in {

constexpr size_t MemoryBytes = size_t{4} << 30;

/// An error that a correct program may meet.
struct Failure {
  CUresult result;
};

/// Ends the process, since an adapter might drop an error.
[[noreturn]] void refuse(const std::string &rule);

inline void require(bool holds, const char *rule) {
  if (!holds)
    refuse(rule);
}

/// Every entry point is this. It counts the call, and may fail or drop it.
CUresult serve(const char *function, llvm::function_ref<void()> body);
/// The calls of CUDA's functions in `body` are HIP's `function`.
CUresult asHip(const char *function, const std::function<CUresult()> &body);
bool isHip();

/// Those of the vendor that is being called.
const std::vector<CUcontext> &gpus();
CUcontext gpuAt(int ordinal);
/// Of this thread. It may be null.
CUcontext &currentSlot();
/// There must be one, and it must not have faulted.
CUcontext current();
void failIfFaulted(CUcontext gpu);

std::set<const Object *> &liveObjects();

template <typename T> T &live(T *handle) {
  require(liveObjects().contains(handle) && dynamic_cast<T *>(static_cast<Object *>(handle)), "a handle must be live");
  return *handle;
}

/// Work that has not run may not need it.
void destroy(Object &object);

/// Null is the default stream.
CUstream streamOf(CUstream handle);
std::shared_ptr<Work> addWork(CUcontext gpu, Action action, WorkList after);
/// Nothing runs until something that depends on it is waited for.
void submit(CUstream handle, Action action);
void run(const std::shared_ptr<Work> &work);
bool isNeeded(const void *start, size_t bytes = 1);

/// Device memory is out of the host's reach, except while work runs.
void openDeviceMemory(bool isOpen);
void addVariable(CUcontext gpu, std::span<std::byte> variable);
void removeVariable(std::span<std::byte> variable);
/// Faults the GPU unless its kernels can use the address. Any number passes that is in no allocation.
void requireReachable(CUcontext gpu, const void *address);
bool isInAllocation(const void *address, size_t bytes = 1);
std::optional<device::Whereabouts> whereaboutsOf(const void *address);
/// The address must be in one.
std::span<const std::byte> allocationAround(const void *address);
size_t liveAllocations();

struct RecordedLaunch {
  const std::string &kernel, &machineCode;
  const device::Launch &launch;
  const std::vector<device::Bytes> &arguments;
  /// Those among the arguments that are in an allocation.
  const std::vector<const void *> &addresses;
};

void runRecorded(const RecordedLaunch &launch, const std::function<void()> &run);

Action copyAction(const CUDA_MEMCPY3D &copy);
Action copyAction(CUdeviceptr to, CUdeviceptr from, size_t bytes);
Action memsetAction(CUdeviceptr to, unsigned value, unsigned elementBytes, size_t count);
Action launchAction(CUcontext gpu, const CUDA_KERNEL_NODE_PARAMS &launch, bool isCooperative);
device::Image &imageOf(CUarray array);

} // namespace stand_in
