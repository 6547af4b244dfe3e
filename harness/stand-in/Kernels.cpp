// A driver is given machine code. The simulator runs the IR that -fsycl-embed-ir has put beside it, and the kernels of a
// program without that do nothing.

#include "harness/stand-in/State.h"
#include "runtime/ir/EmbeddedIr.h"
#include "utils/images/Fatbin.h"
#include "utils/images/FatbinEntries.h"

#include "llvm/ADT/STLExtras.h"

#include <link.h>

using namespace stand_in;
using libspirv::images::readAs;
using llvm::StringRef;

struct CUmod_st : Object {
  explicit CUmod_st(CUcontext gpu) : Object("module", gpu) {}

  /// Empty where it is not known which symbols there are.
  std::string machineCode;
  std::unique_ptr<device::Program> program;
  std::map<std::string, CUfunction> functions;
  std::vector<std::span<std::byte>> variables;
};

struct CUfunc_st : Object {
  CUfunc_st(CUmodule module, const std::string &name) : Object("function", module->gpu), module(module), name(name) {}

  [[nodiscard]] device::Kernel::Resources resources() const {
    return kernel ? kernel->resources() : device::Kernel::Resources();
  }

  CUmodule module;
  std::string name;
  device::Kernel *kernel = nullptr;
  size_t allowedBytes = 0;
};

namespace {

constexpr StringRef OffsetSuffix = "_with_offset";

struct Contents {
  std::string processor, machineCode;
};

Contents contentsOfFatbin(const char *image) {
  const auto cubins = libspirv::images::cubinsOf({image, 16 + readAs<uint64_t>({image + 8, 8})});
  require(cubins.size() == 1, "the stand-in takes a fatbin for one GPU");
  return {device::text("sm_", cubins[0].version), cubins[0].code};
}

/// It has a count, and for each entry its offset, its size, and its name with a length. The first is the host's.
Contents contentsOfBundle(const char *image) {
  const auto wordAt = [&](size_t offset) { return readAs<uint64_t>({image + offset, 8}); };
  require(wordAt(24) == 2, "the stand-in takes a bundle for one GPU");
  const size_t entry = 56 + wordAt(48);
  const StringRef name(image + entry + 24, wordAt(entry + 16));
  return {name.split("--").second.split(':').first.str(), {image + wordAt(entry), wordAt(entry + 8)}};
}

bool hasSymbol(const std::string &machineCode, const std::string &name) {
  return machineCode.find(name + '\0') != std::string::npos;
}

std::vector<std::filesystem::path> loadedFiles() {
  std::vector<std::filesystem::path> files;
  dl_iterate_phdr(
      [](dl_phdr_info *file, size_t, void *list) {
        static_cast<decltype(files) *>(list)->emplace_back(*file->dlpi_name ? file->dlpi_name : "/proc/self/exe");
        return 0;
      },
      &files);
  return files;
}

/// Empty if the process has none.
device::Bytes irOf(const Contents &contents) {
  device::Bytes best;
  size_t mostKernels = 0;
  const auto consider = [&](std::span<const std::byte> ir) {
    const std::optional<device::EmbeddedKernels> it = device::kernelsOfImage(ir);
    if (it && StringRef(it->gpu.processor).rtrim(it->gpu.isNvidia() ? "af" : "") == contents.processor &&
        it->names.size() > mostKernels && llvm::all_of(it->names, std::bind_front(hasSymbol, contents.machineCode)))
      best.assign(ir.begin(), ir.end()), mostKernels = it->names.size();
  };
  for (const std::filesystem::path &file : loadedFiles())
    try {
      device::forEachEmbeddedImage(file, consider);
    } catch (const device::Error &) {
      continue;
    }
  return best;
}

void assemble(const char *ptx, CUcontext gpu) {
  // NOLINTNEXTLINE(bugprone-command-processor): the command has only the name of a GPU in it.
  FILE *ptxas = popen(device::text("ptxas -O0 -o /dev/null - --gpu-name ", gpu->model.processor).c_str(), "w");
  std::fputs(ptx, ptxas);
  if (pclose(ptxas) != 0)
    throw Failure{CUDA_ERROR_INVALID_PTX};
}

CUresult launch(const char *function, const CUDA_KERNEL_NODE_PARAMS &it, CUstream stream, bool isCooperative) {
  return serve(function, [&] {
    // The Programming Guide says that a launch on another device's stream fails.
    if (!isHip() && streamOf(stream)->gpu != current())
      throw Failure{CUDA_ERROR_INVALID_HANDLE};
    submit(stream, launchAction(streamOf(stream)->gpu, it, isCooperative));
  });
}

} // namespace

Action stand_in::launchAction(CUcontext gpu, const CUDA_KERNEL_NODE_PARAMS &it, bool isCooperative) {
  const CUfunc_st &function = live(it.func);
  device::Launch launch{{it.blockDimX, it.blockDimY, it.blockDimZ}, {it.gridDimX, it.gridDimY, it.gridDimZ}};
  launch.cooperative = isCooperative;
  launch.localBytes = it.sharedMemBytes;
  require(function.gpu == gpu, "a kernel must be of the stream's context");
  require(!it.extra && launch.workItems() != 0 && launch.groupSize.count() <= 1024 && it.gridDimX <= INT32_MAX &&
              std::max(it.gridDimY, it.gridDimZ) <= 65535,
          "the grid must be within the limits");
  require(!isHip() || size_t{it.gridDimX} * it.blockDimX <= UINT32_MAX, "HIP counts work-items in 32 bits");
  require(it.sharedMemBytes <= function.allowedBytes, "a kernel must be allowed its shared memory");
  if (!function.kernel)
    return {[] {}, {function.module}};
  if (isCooperative &&
      launch.groups.count() > function.kernel->residentGroups(launch.groupSize.count(), launch.localBytes))
    throw Failure{CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE};

  std::vector<device::Bytes> arguments;
  std::vector<const void *> addresses;
  for (const size_t bytes : function.kernel->parameterBytes()) {
    const auto *value = static_cast<const std::byte *>(it.kernelParams[arguments.size()]);
    arguments.emplace_back(value, value + bytes);
    for (size_t offset = 0; offset + sizeof(void *) <= bytes; offset += sizeof(void *))
      if (const void *word = readAs<void *>({reinterpret_cast<const char *>(value) + offset, 8}); isInAllocation(word))
        addresses.push_back(word);
  }
  if (StringRef(function.name).ends_with(OffsetSuffix))
    std::memcpy(&launch.offset, it.kernelParams[arguments.size()], sizeof launch.offset);
  Action action{[=, &function] {
                  for (const void *address : addresses)
                    requireReachable(gpu, address);
                  runRecorded({function.name, function.module->machineCode, launch, arguments, addresses},
                              [&] { function.kernel->run(launch, arguments); });
                },
                addresses};
  action.needs.push_back(function.module);
  return action;
}

CUresult cuModuleLoadDataEx(CUmodule *result, const void *image, unsigned, CUjit_option *, void **) {
  return serve(__func__, [&] {
    const char *bytes = static_cast<const char *>(image);
    const auto startsWith = [&](std::string_view magic) {
      return std::strncmp(bytes, magic.data(), magic.size()) == 0;
    };
    Contents contents;
    if (startsWith(isHip() ? "__CLANG_OFFLOAD_BUNDLE__" : libspirv::images::FatbinMagic))
      contents = isHip() ? contentsOfBundle(bytes) : contentsOfFatbin(bytes);
    else if (!startsWith("\177ELF"))
      require(!isHip(), "the image must be a code object"), assemble(bytes, current());
    if (!contents.processor.empty() &&
        !current()->model.runsCodeFor(device::Gpu::ofProcessor(contents.processor, current()->model.lanes)))
      throw Failure{CUDA_ERROR_NO_BINARY_FOR_GPU};
    CUmodule module = *result = new CUmod_st(current());
    module->machineCode = contents.machineCode;
    if (device::Bytes ir = contents.processor.empty() ? device::Bytes() : irOf(contents); !ir.empty())
      module->program = current()->simulator().load(std::move(ir), device::Loading::Lazy);
  });
}

CUresult cuModuleUnload(CUmodule module) {
  return serve(__func__, [&] {
    destroy(live(module));
    for (const auto &[name, function] : module->functions)
      destroy(*function);
    std::ranges::for_each(module->variables, removeVariable);
    module->program.reset();
  });
}

CUresult cuModuleGetFunction(CUfunction *result, CUmodule module, const char *name) {
  return serve(__func__, [&] {
    require(live(module).gpu == current(), "a module must be of the current context");
    if (!module->machineCode.empty() && !hasSymbol(module->machineCode, name))
      throw Failure{CUDA_ERROR_NOT_FOUND};
    CUfunction &function = module->functions[name];
    if (!function) {
      function = new CUfunc_st(module, name);
      StringRef plain = name;
      plain.consume_back(OffsetSuffix);
      function->kernel = module->program ? module->program->kernel(plain.str()) : nullptr;
      const size_t most = isHip() ? module->gpu->model.localBytes() : 48 * 1024;
      function->allowedBytes = most - std::min(most, function->resources().localBytes);
    }
    *result = function;
  });
}

CUresult cuModuleGetGlobal(CUdeviceptr *address, size_t *bytes, CUmodule module, const char *name) {
  return serve(__func__, [&] {
    require(live(module).gpu == current(), "a module must be of the current context");
    if (!module->machineCode.empty() && !hasSymbol(module->machineCode, name))
      throw Failure{CUDA_ERROR_NOT_FOUND};
    const std::span variable = module->program ? module->program->variable(name) : std::span(new std::byte[64], 64);
    addVariable(module->gpu, module->variables.emplace_back(variable));
    *address = reinterpret_cast<CUdeviceptr>(variable.data());
    *bytes = variable.size();
  });
}

CUresult cuFuncGetAttribute(int *value, CUfunction_attribute which, CUfunction function) {
  return serve(__func__, [&] {
    require(live(function).gpu == current(), "a kernel must be of the current context");
    const device::Kernel::Resources it = function->resources();
    const std::map<CUfunction_attribute, size_t> values = {{CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, it.maxGroupSize},
                                                           {CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, it.localBytes},
                                                           {CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, it.privateBytes},
                                                           {CU_FUNC_ATTRIBUTE_NUM_REGS, 32}};
    require(values.contains(which), "the stand-in must know the attribute");
    *value = int(values.at(which));
  });
}

CUresult cuFuncSetAttribute(CUfunction function, CUfunction_attribute which, int value) {
  return serve(__func__, [&] {
    require(which == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES &&
                live(function).resources().localBytes + value <= function->gpu->model.localBytes(),
            "the shared memory must fit");
    function->allowedBytes = value;
  });
}

CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int *groups, CUfunction function, int size, size_t bytes) {
  return serve(__func__, [&] {
    const size_t units = live(function).gpu->simulator().properties().computeUnits;
    *groups = bytes > function->allowedBytes ? 0
              : function->kernel             ? int(function->kernel->residentGroups(size, bytes) / units)
                                             : 2048 / size;
  });
}

CUresult cuLaunchKernel(CUfunction function, unsigned groupsX, unsigned groupsY, unsigned groupsZ, unsigned x,
                        unsigned y, unsigned z, unsigned bytes, CUstream stream, void **arguments, void **extra) {
  return launch(__func__, {function, groupsX, groupsY, groupsZ, x, y, z, bytes, arguments, extra, {}, {}}, stream,
                false);
}

CUresult cuLaunchCooperativeKernel(CUfunction function, unsigned groupsX, unsigned groupsY, unsigned groupsZ,
                                   unsigned x, unsigned y, unsigned z, unsigned bytes, CUstream stream,
                                   void **arguments) {
  return launch(__func__, {function, groupsX, groupsY, groupsZ, x, y, z, bytes, arguments, {}, {}, {}}, stream, true);
}
