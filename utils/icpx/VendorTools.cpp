#include "utils/icpx/VendorTools.h"

#include "Configuration.h"
#include "runtime/device/Error.h"

#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

#include <functional>

namespace fs = std::filesystem;
using libspirv::device::Error;
using libspirv::device::text;
using llvm::StringRef;

namespace libspirv::icpx {
namespace {

using Paths = std::vector<fs::path>;

Paths fromEnvironment(std::initializer_list<const char *> variables) {
  Paths paths;
  for (const char *variable : variables)
    if (const std::optional<std::string> value = llvm::sys::Process::GetEnv(variable))
      paths.emplace_back(*value);
  return paths;
}

/// The folders of `parent` whose names begin so: the plain name, and then the highest version first.
Paths versionsIn(const fs::path &parent, StringRef stem) {
  Paths paths;
  std::error_code absent;
  for (const fs::path &path : fs::directory_iterator(parent, absent))
    if (StringRef(path.filename().c_str()).starts_with(stem))
      paths.push_back(path);
  std::ranges::sort(paths, std::greater(),
                    [&](const fs::path &path) { return std::pair(path.filename() == stem.str(), path); });
  return paths;
}

/// `objection` says what is wrong with a folder, or nothing. Only those that have `sign` are worth a mention.
fs::path firstUsable(const Paths &candidates, const char *sign,
                     const std::function<std::string(const fs::path &)> &objection, const std::string &what,
                     const char *advice) {
  std::string objections;
  for (const fs::path &folder : candidates) {
    if (std::error_code unreadable; folder.empty() || (candidates.size() > 1 && !exists(folder / sign, unreadable)))
      continue;
    const std::string problem = objection(folder);
    if (problem.empty())
      return folder;
    objections += text(folder, ' ', problem, ". ");
  }
  throw Error("found no ", what, " that this DPC++ can use. ", objections, advice);
}

std::string firstMissing(const fs::path &folder, const std::vector<std::string> &files) {
  const auto missing = std::ranges::find_if(files, [&](const std::string &file) { return !exists(folder / file); });
  return missing == files.end() ? "" : "has no " + *missing;
}

/// Zero if the installation does not say.
int majorVersionOfCuda(const fs::path &root) {
  for (const char *name : {"version.json", "include/cuda.h", "targets/x86_64-linux/include/cuda.h"})
    if (const auto file = llvm::MemoryBuffer::getFile((root / name).string(), false, false))
      for (const StringRef key : {"\"version\" : \"", "\"version\": \"", "#define CUDA_VERSION "})
        if (const size_t at = (*file)->getBuffer().find(key); at != StringRef::npos)
          return std::atoi((*file)->getBuffer().substr(at + key.size(), 2).str().c_str());
  return 0;
}

} // namespace

std::vector<std::string> cudaArguments(const Compiler &compiler, const Command &command) {
  if (command.has({"-nocudalib", "-nogpulib"}) && !command.links())
    return {};
  Paths candidates = fromEnvironment({"CUDA_PATH", "CUDA_HOME", "CUDA_ROOT"});
  if (const llvm::ErrorOr<std::string> ptxas = llvm::sys::findProgramByName("ptxas"))
    candidates.push_back(fs::canonical(*ptxas).parent_path().parent_path());
  llvm::append_range(candidates, versionsIn("/usr/local", "cuda"));
  candidates.insert(candidates.end(), {"/opt/cuda", "/usr/lib/cuda", ownPrefix(), compiler.root, +built::Cuda});
  if (const std::optional<std::string> named = command.valueOf("--cuda-path="))
    candidates = {*named};

  const auto objection = [&](const fs::path &root) {
    if (const int version = majorVersionOfCuda(root); version >= 13 && compiler.names <= Names::Released)
      return text("is CUDA ", version, ", which is too new for it");
    return firstMissing(root, {"bin/ptxas", "bin/fatbinary", "nvvm/libdevice/libdevice.10.bc"});
  };
  const fs::path root = firstUsable(candidates, "bin/ptxas", objection, "CUDA",
                                    "Install CUDA 12, and name it with CUDA_PATH or --cuda-path=");
  // DPC++ looks for all its tools in CUDA's folder first, and conda puts Clang's there.
  return {"--cuda-path=" + root.string(), "-B" + (compiler.root / "bin/compiler").string(),
          "-B" + (ownPrefix() / "libexec/libspirv").string(), "-Xcuda-fatbinary",
          "--fatbinary=" + (root / "bin/fatbinary").string()};
}

std::vector<std::string> rocmArguments(const Compiler &compiler, const Command &command) {
  if (command.has({"-nogpulib", "--rocm-device-lib-path=", "--hip-device-lib-path=", "--rocm-path="}))
    return {};
  Paths candidates = fromEnvironment({"HIP_DEVICE_LIB_PATH", "DEVICE_LIB_PATH"});
  Paths roots = fromEnvironment({"ROCM_PATH", "CONDA_PREFIX"});
  llvm::append_range(roots, versionsIn("/opt", "rocm"));
  roots.insert(roots.end(), {"/usr/lib/x86_64-linux-gnu", ownPrefix(), compiler.root});
  for (const fs::path &root : roots)
    candidates.insert(candidates.end(), {root / "amdgcn/bitcode", root / "lib/amdgcn/bitcode"});
  candidates.emplace_back(+built::RocmBitcode);

  std::vector<std::string> files = {"ocml.bc", "ockl.bc", "oclc_abi_version_500.bc"};
  if (compiler.names <= Names::Released)
    files.insert(files.end(), {"oclc_daz_opt_off.bc", "oclc_correctly_rounded_sqrt_off.bc"});
  for (const std::string &gpu : command.amdGpus())
    files.push_back("oclc_isa_version_" + gpu.substr(3) + ".bc");
  const fs::path folder = firstUsable(
      candidates, "ockl.bc", [&](const fs::path &path) { return firstMissing(path, files); }, "ROCm device libraries",
      "Install those of ROCm 6, and name them with ROCM_PATH or --rocm-device-lib-path=");
  return {"--rocm-device-lib-path=" + folder.string()};
}

} // namespace libspirv::icpx
