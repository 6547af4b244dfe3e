#include "test/device/opencl/OpenClDevice.h"

#include "runtime/ir/Compiler.h"

#include "llvm/IR/Constants.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"

#include <CL/cl.h>
#include <array>
#include <fstream>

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

/// In shared virtual memory, so that its address is a kernel's argument.
class OpenClBuffer final : public Buffer {
public:
  OpenClBuffer(cl_context context, const Bytes &contents)
      : context(context), size(contents.size()),
        data(static_cast<std::byte *>(
            clSVMAlloc(context, CL_MEM_READ_WRITE | CL_MEM_SVM_FINE_GRAIN_BUFFER, size + 1, 0))) {
    check(data ? CL_SUCCESS : CL_OUT_OF_RESOURCES, "clSVMAlloc");
    std::ranges::copy(contents, data);
  }
  ~OpenClBuffer() override { clSVMFree(context, data); }

  [[nodiscard]] uint64_t address() const override { return reinterpret_cast<uint64_t>(data); }
  Bytes read() override { return {data, data + size}; }

private:
  cl_context context;
  size_t size;
  std::byte *data;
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

  /// An argument of eight bytes is taken for a pointer.
  std::string run(const std::string &name, const Launch &launch, const std::vector<Bytes> &arguments) override {
    const auto kernel = CL_CREATE(clCreateKernel, clReleaseKernel, program.get(), name.c_str());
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
    return {};
  }

private:
  cl_command_queue queue;
  std::shared_ptr<_cl_program> program;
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
  OpenClDevice(Gpu target, std::string keepAs)
      : target(std::move(target)), keepAs(std::move(keepAs)), device(findCpu()),
        context(CL_CREATE(clCreateContext, clReleaseContext, nullptr, 1, &device, nullptr, nullptr)),
        queue(CL_CREATE(clCreateCommandQueueWithProperties, clReleaseCommandQueue, context.get(), device, nullptr)) {}

  [[nodiscard]] const Gpu &gpu() const override { return target; }
  [[nodiscard]] bool isSimulated() const override { return false; }
  [[nodiscard]] std::string description() const override { return text("OpenCL on the CPU, ", target.lanes, " lanes"); }

  std::unique_ptr<Buffer> createBuffer(const Bytes &contents) override {
    return std::make_unique<OpenClBuffer>(context.get(), contents);
  }

  std::unique_ptr<Image> createImage(const ImageFormat &, const std::vector<Bytes> &) override {
    throw Unsupported("the library has no images for SPIR-V");
  }

  std::unique_ptr<Program> load(LinkedModule linked) override {
    llvm::Constant *lanes = llvm::ConstantInt::get(llvm::Type::getInt32Ty(*linked.context), target.lanes);
    for (llvm::Function &function : *linked.module)
      if (isKernel(function))
        function.setMetadata("intel_reqd_sub_group_size",
                             llvm::MDNode::get(*linked.context, llvm::ConstantAsMetadata::get(lanes)));
    const std::string spirv = compileToSpirv(*linked.module);
    if (!keepAs.empty())
      std::ofstream(text(keepAs, ++programs, ".spv"), std::ios::binary) << spirv;
    return std::make_unique<OpenClProgram>(context.get(), device, queue.get(), spirv);
  }

private:
  Gpu target;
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
