#include "runtime/cuda/Runtime.h"

#include <array>

namespace libspirv::device::cuda {
namespace {

class CudaBuffer final : public Buffer {
public:
  explicit CudaBuffer(const Bytes &contents) : size(contents.size()) {
    CUDA_CALL(cuMemAlloc, &pointer, std::max<size_t>(size, 1));
    CUDA_CALL(cuMemcpyHtoD, pointer, contents.data(), size);
  }
  ~CudaBuffer() override { CUDA_RELEASE(cuMemFree, pointer); }

  [[nodiscard]] uint64_t address() const override { return pointer; }

  Bytes read() override {
    Bytes contents(size);
    CUDA_CALL(cuMemcpyDtoH, contents.data(), pointer, size);
    return contents;
  }

private:
  CUdeviceptr pointer = 0;
  size_t size;
};

class Event {
public:
  Event() { CUDA_CALL(cuEventCreate, &handle, CU_EVENT_DEFAULT); }
  Event(const Event &) = delete;
  ~Event() { CUDA_RELEASE(cuEventDestroy, handle); }

  CUevent handle = nullptr;
};

} // namespace

Context::Context() {
  CUDA_CALL(cuInit, 0);
  CUDA_CALL(cuDeviceGet, &device, 0);
  int major = 0, minor = 0;
  CUDA_CALL(cuDeviceGetAttribute, &major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device);
  CUDA_CALL(cuDeviceGetAttribute, &minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device);
  gpu = Gpu::parse(text("sm_", major, minor));
  std::array<char, 256> name{};
  CUDA_CALL(cuDeviceGetName, name.data(), name.size(), device);
  productName = name.data();
  CUcontext context = nullptr;
  CUDA_CALL(cuDevicePrimaryCtxRetain, &context, device);
  CUDA_CALL(cuCtxSetCurrent, context);
}

Context::~Context() { CUDA_RELEASE(cuDevicePrimaryCtxRelease, device); }

std::unique_ptr<Buffer> createBuffer(const Bytes &contents) { return std::make_unique<CudaBuffer>(contents); }

Module::Module(const std::string &image, std::string offsetVariable) : offsetVariable(std::move(offsetVariable)) {
  std::array<char, 4096> log{};
  std::array options{CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
  std::array<void *, 2> values{log.data(), reinterpret_cast<void *>(log.size() - 1)};
  try {
    CUDA_CALL(cuModuleLoadDataEx, &module, image.c_str(), options.size(), options.data(), values.data());
  } catch (const Error &error) {
    throw Error(error.what(), '\n', log.data());
  }
}

Module::~Module() { CUDA_RELEASE(cuModuleUnload, module); }

std::string Module::run(const std::string &kernel, const Launch &launch, const std::vector<Bytes> &arguments) {
  if (!offsetVariable.empty()) {
    CUdeviceptr offset = 0;
    CUDA_CALL(cuModuleGetGlobal, &offset, nullptr, module, offsetVariable.c_str());
    CUDA_CALL(cuMemcpyHtoD, offset, &launch.offset, sizeof launch.offset);
  }
  start(kernel, launch, arguments);
  check(CUDA_FUNCTION(cuCtxSynchronize)(), kernel.c_str());
  // The driver prints a kernel's output itself.
  return {};
}

float Module::time(const std::string &kernel, const Launch &launch, const std::vector<Bytes> &arguments) {
  const Event before, after;
  CUDA_CALL(cuEventRecord, before.handle, nullptr);
  start(kernel, launch, arguments);
  CUDA_CALL(cuEventRecord, after.handle, nullptr);
  CUDA_CALL(cuEventSynchronize, after.handle);
  float milliseconds = 0;
  CUDA_CALL(cuEventElapsedTime, &milliseconds, before.handle, after.handle);
  return milliseconds;
}

void Module::start(const std::string &kernel, const Launch &launch, std::vector<Bytes> arguments) {
  CUfunction function = nullptr;
  CUDA_CALL(cuModuleGetFunction, &function, module, kernel.c_str());
  std::vector<void *> pointers;
  pointers.reserve(arguments.size());
  for (Bytes &argument : arguments)
    pointers.push_back(argument.data());
  const Dim3 groups = launch.groups, size = launch.groupSize;
  if (launch.cooperative)
    CUDA_CALL(cuLaunchCooperativeKernel, function, groups.x, groups.y, groups.z, size.x, size.y, size.z, 0, nullptr,
              pointers.data());
  else
    CUDA_CALL(cuLaunchKernel, function, groups.x, groups.y, groups.z, size.x, size.y, size.z, 0, nullptr,
              pointers.data(), nullptr);
}

} // namespace libspirv::device::cuda
