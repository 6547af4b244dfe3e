#include "runtime/cuda/CudaProgram.h"

#include "runtime/cuda/Driver.h"

#include <array>
#include <map>
#include <mutex>

namespace libspirv::device::cuda {
namespace {

class Event {
public:
  Event() { CUDA_CALL(cuEventCreate, &handle, CU_EVENT_DEFAULT); }
  Event(const Event &) = delete;
  ~Event() { CUDA_RELEASE(cuEventDestroy, handle); }

  CUevent handle = nullptr;
};

/// Null if there is none.
CUfunction findKernel(CUmodule module, const std::string &name) {
  CUfunction function = nullptr;
  const CUresult result = CUDA_FUNCTION(cuModuleGetFunction)(&function, module, name.c_str());
  if (result == CUDA_ERROR_NOT_FOUND)
    return nullptr;
  check(result, "cuModuleGetFunction");
  return function;
}

class CudaKernel final : public Kernel {
public:
  CudaKernel(std::string name, CUfunction function, CUfunction withOffset, unsigned computeUnits)
      : name(std::move(name)), function(function), withOffset(withOffset), computeUnits(computeUnits),
        theResources{attribute(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES), attribute(CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES),
                     attribute(CU_FUNC_ATTRIBUTE_NUM_REGS), attribute(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK)} {}

  [[nodiscard]] Resources resources() const override { return theResources; }

  [[nodiscard]] size_t residentGroups(size_t groupSize, size_t localBytes) const override {
    allowLocalBytes(function, localBytes);
    int groups = 0;
    CUDA_CALL(cuOccupancyMaxActiveBlocksPerMultiprocessor, &groups, function, groupSize, localBytes);
    return size_t(groups) * computeUnits;
  }

  std::chrono::nanoseconds run(const Launch &launch, const std::vector<Bytes> &arguments) override {
    std::vector<void *> pointers;
    pointers.reserve(arguments.size() + 1);
    for (const Bytes &argument : arguments)
      pointers.push_back(const_cast<std::byte *>(argument.data()));
    Dim3 offset = launch.offset;
    const bool takesOffset = withOffset && offset != Dim3{0, 0, 0};
    if (takesOffset)
      pointers.push_back(&offset);
    CUfunction chosen = takesOffset ? withOffset : function;
    allowLocalBytes(chosen, launch.localBytes);

    const Dim3 groups = launch.groups, size = launch.groupSize;
    const Event before, after;
    CUDA_CALL(cuEventRecord, before.handle, nullptr);
    if (launch.cooperative)
      CUDA_CALL(cuLaunchCooperativeKernel, chosen, groups.x, groups.y, groups.z, size.x, size.y, size.z,
                launch.localBytes, nullptr, pointers.data());
    else
      CUDA_CALL(cuLaunchKernel, chosen, groups.x, groups.y, groups.z, size.x, size.y, size.z, launch.localBytes,
                nullptr, pointers.data(), nullptr);
    try {
      // Any call after the launch can be the one that reports the kernel's fault.
      CUDA_CALL(cuEventRecord, after.handle, nullptr);
      CUDA_CALL(cuCtxSynchronize);
    } catch (const Error &error) {
      throw Fault(describeKernel(name), ": ", error.what());
    }
    float milliseconds = 0;
    CUDA_CALL(cuEventElapsedTime, &milliseconds, before.handle, after.handle);
    return std::chrono::nanoseconds(int64_t(milliseconds * 1e6));
  }

private:
  [[nodiscard]] unsigned attribute(CUfunction_attribute which) const {
    int value = 0;
    CUDA_CALL(cuFuncGetAttribute, &value, which, function);
    return value;
  }

  /// A kernel has to ask for more than 48 KB.
  void allowLocalBytes(CUfunction kernel, size_t bytes) const {
    if (theResources.localBytes + bytes > 48 * 1024)
      CUDA_CALL(cuFuncSetAttribute, kernel, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, bytes);
  }

  std::string name;
  /// DPC++ gives a kernel that reads the global offset a twin, whose last parameter is that.
  CUfunction function, withOffset;
  unsigned computeUnits;
  Resources theResources;
};

class CudaProgram final : public Program {
public:
  CudaProgram(Bytes code, unsigned computeUnits) : computeUnits(computeUnits) {
    code.emplace_back(); // PTX ends with a NUL.
    std::array<char, 4096> log{};
    std::array options{CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
    std::array<void *, 2> values{log.data(), reinterpret_cast<void *>(log.size() - 1)};
    try {
      CUDA_CALL(cuModuleLoadDataEx, &module, code.data(), options.size(), options.data(), values.data());
    } catch (const Error &error) {
      throw Error(error.what(), '\n', log.data());
    }
  }
  CudaProgram(const CudaProgram &) = delete;
  ~CudaProgram() override { CUDA_RELEASE(cuModuleUnload, module); }

  Kernel *kernel(const std::string &name) override {
    const std::scoped_lock guard(lock);
    if (!kernels.contains(name))
      if (CUfunction function = findKernel(module, name))
        kernels.try_emplace(name, name, function, findKernel(module, name + "_with_offset"), computeUnits);
    return kernels.contains(name) ? &kernels.at(name) : nullptr;
  }

  std::span<std::byte> variable(const std::string &name) override {
    CUdeviceptr address = 0;
    size_t bytes = 0;
    const CUresult result = CUDA_FUNCTION(cuModuleGetGlobal)(&address, &bytes, module, name.c_str());
    if (result == CUDA_ERROR_NOT_FOUND)
      return {};
    check(result, "cuModuleGetGlobal");
    return {reinterpret_cast<std::byte *>(address), bytes};
  }

private:
  CUmodule module = nullptr;
  unsigned computeUnits;
  std::mutex lock;
  std::map<std::string, CudaKernel> kernels;
};

} // namespace

std::unique_ptr<Program> loadProgram(Bytes code, unsigned computeUnits) {
  return std::make_unique<CudaProgram>(std::move(code), computeUnits);
}

} // namespace libspirv::device::cuda
