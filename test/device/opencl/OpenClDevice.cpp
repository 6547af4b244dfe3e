#include "test/device/opencl/OpenClDevice.h"

#include "runtime/ir/EmbeddedIr.h"
#include "runtime/ir/Linking.h"

#include "llvm/IR/Constants.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"

#include <CL/cl.h>
#include <array>
#include <fstream>
#include <map>

namespace libspirv::device {
namespace {

void check(cl_int status, const char *function) {
  if (status != CL_SUCCESS)
    throw Error(function, " failed with error ", status);
}

#define CL_CALL(name, ...) check(name(__VA_ARGS__), #name)

/// Calls a function that returns a handle and reports through its last parameter.
#define CL_CREATE(name, release, ...)                                                                                  \
  [&] {                                                                                                                \
    cl_int status = 0;                                                                                                 \
    auto *handle = name(__VA_ARGS__, &status);                                                                         \
    check(status, #name);                                                                                              \
    return std::shared_ptr<std::remove_pointer_t<decltype(handle)>>(handle, release);                                  \
  }()

class OpenClKernel final : public Kernel {
public:
  OpenClKernel(cl_command_queue queue, cl_program program, const std::string &name)
      : queue(queue), kernel(CL_CREATE(clCreateKernel, clReleaseKernel, program, name.c_str())) {}

  [[nodiscard]] Resources resources() const override { throw Unsupported("no test asks OpenCL about a kernel"); }
  [[nodiscard]] size_t residentGroups(size_t, size_t) const override { return 1; }

  /// An argument of eight bytes is taken for a pointer.
  std::chrono::nanoseconds run(const Launch &launch, const std::vector<Bytes> &arguments) override {
    const auto start = std::chrono::steady_clock::now();
    for (cl_uint index = 0; const Bytes &argument : arguments)
      if (argument.size() == sizeof(void *))
        CL_CALL(clSetKernelArgSVMPointer, kernel.get(), index++, *reinterpret_cast<void *const *>(argument.data()));
      else
        CL_CALL(clSetKernelArg, kernel.get(), index++, argument.size(), argument.data());
    const auto [size, groups] = std::pair(launch.groupSize, launch.groups);
    const std::array<size_t, 3> local{size.x, size.y, size.z},
        global{size.x * groups.x, size.y * groups.y, size.z * groups.z};
    CL_CALL(clEnqueueNDRangeKernel, queue, kernel.get(), 3, nullptr, global.data(), local.data(), 0, nullptr, nullptr);
    CL_CALL(clFinish, queue);
    return std::chrono::steady_clock::now() - start;
  }

private:
  cl_command_queue queue;
  std::shared_ptr<_cl_kernel> kernel;
};

class OpenClProgram final : public Program {
public:
  OpenClProgram(cl_context context, cl_device_id device, cl_command_queue queue, const std::string &spirv)
      : queue(queue), program(CL_CREATE(clCreateProgramWithIL, clReleaseProgram, context, spirv.data(), spirv.size())) {
    if (clBuildProgram(program.get(), 1, &device, "", nullptr, nullptr) == CL_SUCCESS)
      return;
    std::array<char, 8192> log{};
    clGetProgramBuildInfo(program.get(), device, CL_PROGRAM_BUILD_LOG, log.size() - 1, log.data(), nullptr);
    throw Error("clBuildProgram failed:\n", log.data());
  }

  Kernel *kernel(const std::string &name) override {
    return &kernels.try_emplace(name, queue, program.get(), name).first->second;
  }

  std::span<std::byte> variable(const std::string &) override { return {}; }

private:
  cl_command_queue queue;
  std::shared_ptr<_cl_program> program;
  std::map<std::string, OpenClKernel> kernels;
};

/// In a process of its own: LLVM's SPIR-V back end keeps state from one module to the next.
std::string compileToSpirv(const llvm::Module &module) {
  llvm::SmallString<0> file;
  throwIfError(llvm::errorCodeToError(llvm::sys::fs::createTemporaryFile("libspirv", "bc", file)));
  const std::string spirv = (file + ".spv").str();
  const llvm::FileRemover removeBitcode(file), removeSpirv(spirv);
  throwIfError(ir::write(module, file));
  if (llvm::sys::ExecuteAndWait(LIBSPIRV_LLC,
                                {LIBSPIRV_LLC, "-O0", "-filetype=obj", "-mtriple=spirv64v1.3", file, "-o", spirv}) != 0)
    throw Error("llc cannot make SPIR-V of the program");
  return text(std::ifstream(spirv, std::ios::binary).rdbuf());
}

cl_device_id findCpu() {
  std::array<cl_platform_id, 8> platforms{};
  cl_uint count = 0;
  cl_device_id device = nullptr;
  if (clGetPlatformIDs(platforms.size(), platforms.data(), &count) == CL_SUCCESS)
    for (cl_platform_id platform : platforms)
      if (platform && clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, nullptr) == CL_SUCCESS)
        return device;
  throw Unsupported("no OpenCL CPU device: OCL_ICD_VENDORS may name DPC++'s etc/OpenCL/vendors");
}

class OpenClDevice final : public Device {
public:
  OpenClDevice(const Gpu &gpu, std::string keepAs)
      : theProperties{gpu, text("OpenCL on the CPU, ", gpu.lanes, " lanes")}, keepAs(std::move(keepAs)),
        device(findCpu()), context(CL_CREATE(clCreateContext, clReleaseContext, nullptr, 1, &device, nullptr, nullptr)),
        queue(CL_CREATE(clCreateCommandQueueWithProperties, clReleaseCommandQueue, context.get(), device, nullptr)) {}

  [[nodiscard]] const Properties &properties() const override { return theProperties; }

  [[nodiscard]] size_t freeBytes() const override { throw Unsupported("OpenCL does not tell"); }

  /// In shared virtual memory, so that its address is a kernel's argument.
  Allocation allocate(size_t bytes, MemoryKind) override {
    void *memory = clSVMAlloc(context.get(), CL_MEM_READ_WRITE | CL_MEM_SVM_FINE_GRAIN_BUFFER, bytes + 1, 0);
    check(memory ? CL_SUCCESS : CL_OUT_OF_RESOURCES, "clSVMAlloc");
    return {static_cast<std::byte *>(memory), [this](std::byte *data) { clSVMFree(context.get(), data); }};
  }

  void copy(const Place &to, const Place &from, Extent extent) override { copyOnHost(to, from, extent); }

  std::shared_ptr<Image> createImage(const ImageFormat &) override {
    throw Unsupported("the library has no images for SPIR-V");
  }

  std::shared_ptr<Image> createImageOver(const ImageFormat &format, void *, size_t) override {
    return createImage(format);
  }

  /// `code` is bitcode.
  std::unique_ptr<Program> load(Bytes code, Loading) override {
    llvm::LLVMContext types;
    const std::unique_ptr<llvm::Module> module = openEmbeddedIr(code, types);
    throwIfError(module->materializeAll());
    llvm::Constant *lanes = llvm::ConstantInt::get(llvm::Type::getInt32Ty(types), theProperties.gpu.lanes);
    for (llvm::Function &function : *module)
      if (isKernel(function))
        function.setMetadata("intel_reqd_sub_group_size",
                             llvm::MDNode::get(types, llvm::ConstantAsMetadata::get(lanes)));
    const std::string spirv = compileToSpirv(*module);
    if (!keepAs.empty())
      std::ofstream(text(keepAs, ++programs, ".spv"), std::ios::binary) << spirv;
    return std::make_unique<OpenClProgram>(context.get(), device, queue.get(), spirv);
  }

private:
  Properties theProperties;
  std::string keepAs;
  unsigned programs = 0;
  cl_device_id device;
  std::shared_ptr<_cl_context> context;
  std::shared_ptr<_cl_command_queue> queue;
};

} // namespace

std::unique_ptr<Device> openOpenClDevice(const Gpu &gpu, const std::string &keepAs) {
  return std::make_unique<OpenClDevice>(gpu, keepAs);
}

} // namespace libspirv::device
