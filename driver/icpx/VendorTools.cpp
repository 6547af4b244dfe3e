#include "driver/icpx/VendorTools.h"

#include "utils/common/Error.h"

#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

#include <cstring>
#include <functional>
#include <glob.h>

namespace fs = std::filesystem;
using libspirv::common::text;
using llvm::StringRef;

namespace libspirv::icpx {
namespace {

using Paths = std::vector<fs::path>;

Paths fromEnvironment(std::initializer_list<const char *> variables) {
  Paths paths;
  for (const char *variable : variables)
    if (const std::string value = llvm::sys::Process::GetEnv(variable).value_or(""); !value.empty())
      paths.emplace_back(value);
  return paths;
}

/// What each of the shell's `patterns` matches below `root`, with the highest version first.
Paths matches(const fs::path &root, std::initializer_list<const char *> patterns) {
  Paths paths;
  for (const char *pattern : patterns) {
    glob_t found{};
    glob((llvm::Regex::escape(root.string()) + '/' + pattern).c_str(), 0, nullptr, &found);
    const std::span names(found.gl_pathv, found.gl_pathc);
    std::ranges::sort(names, [](const char *one, const char *other) { return strverscmp(one, other) > 0; });
    llvm::append_range(paths, names);
    globfree(&found);
  }
  return paths;
}

/// The system's folders are below this. Tests name another.
fs::path systemRoot() { return llvm::sys::Process::GetEnv("LIBSPIRV_SYSTEM_ROOT").value_or(""); }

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
  throw common::Error("found no ", what, " that this DPC++ can use. ", objections, advice);
}

std::string firstMissing(const fs::path &folder, const Words &files) {
  const auto missing = std::ranges::find_if(files, [&](const std::string &file) { return !exists(folder / file); });
  return missing == files.end() ? "" : "has no " + *missing;
}

/// 1209 for CUDA 12.9, or zero if the installation does not say.
int versionOfCuda(const fs::path &root) {
  const auto numbersIn = [&](const char *name, const char *pattern) {
    std::vector<int> numbers;
    llvm::SmallVector<StringRef> groups;
    const auto file = llvm::MemoryBuffer::getFile((root / name).string(), false, false);
    // Both files say it near their start.
    if (file && llvm::Regex(pattern).match((*file)->getBuffer().take_front(1 << 15), &groups))
      for (const StringRef digits : llvm::drop_begin(groups))
        numbers.push_back(std::stoi(digits.str()));
    return numbers;
  };
  if (const auto parts = numbersIn("version.json", R"("version" ?: "([0-9]{1,2})[.]([0-9]{1,2}))"); !parts.empty())
    return parts[0] * 100 + parts[1];
  for (const char *name : {"include/cuda.h", "targets/x86_64-linux/include/cuda.h"})
    if (const auto parts = numbersIn(name, "#define CUDA_VERSION ([0-9]{4,5})"); !parts.empty())
      return parts[0] / 1000 * 100 + parts[0] % 1000 / 10;
  return 0;
}

/// Why the ptxas of that CUDA cannot assemble for `gpu`, or nothing.
std::string objectionOfPtxas(int version, const std::string &gpu) {
  const int sm = std::atoi(StringRef(gpu).substr(3).str().c_str());
  const int since = sm >= 100 ? 1208 : 0;
  const bool isRetired = version >= 1300 && (sm < 75 || sm == 101);
  return isRetired || (version != 0 && version < since)
             ? text("is CUDA ", version / 100, '.', version % 100, ", which has no ", gpu)
             : "";
}

std::string objectionToBitcode(const fs::path &path, const Compiler &compiler) {
  const auto file = llvm::MemoryBuffer::getFile(path.string(), false, false);
  const std::string producer = file ? llvm::expectedToOptional(getBitcodeProducerString(**file)).value_or("") : "";
  const int version = producer.starts_with("LLVM") ? std::atoi(producer.c_str() + 4) : 0;
  return compiler.readsLlvm != 0 && version > compiler.readsLlvm
             ? text("was built with LLVM ", version, ", which is too new for it")
             : "";
}

} // namespace

Words cudaArguments(const Compiler &compiler, const Plan &plan) {
  const bool assembles = plan.hasWord("--gpu-name") || plan.linkerWrapper();
  if (!assembles && (llvm::is_contained(plan.words, "-nocudalib") || llvm::is_contained(plan.words, "-nogpulib")))
    return {};
  Paths candidates = fromEnvironment({"CUDA_PATH", "CUDA_HOME", "CUDA_ROOT"});
  if (const llvm::ErrorOr<std::string> ptxas = llvm::sys::findProgramByName("ptxas"))
    candidates.push_back(fs::canonical(*ptxas).parent_path().parent_path());
  candidates.push_back(BuiltWith::get().cuda);
  llvm::append_range(candidates,
                     matches(systemRoot(), {"usr/local/cuda", "usr/local/cuda?*", "opt/cuda", "usr/lib/cuda"}));
  candidates.insert(candidates.end(), {ownPrefix(), compiler.root});
  if (const std::optional<std::string> named = valueOf(plan.words, "--cuda-path="))
    candidates = {*named};

  const std::set<std::string> gpus = plan.gpus(Nvidia);
  const auto objection = [&](const fs::path &root) {
    const int version = versionOfCuda(root);
    // That driver runs CUDA's fatbinary directly, with options that 13 has dropped.
    if (version >= 1300 && plan.usesNewDriver() && compiler.names <= Names::Released)
      return text("is CUDA ", version / 100, ", which is too new for its --offload-new-driver");
    for (const std::string &gpu : gpus)
      if (std::string problem = objectionOfPtxas(version, gpu); !problem.empty())
        return problem;
    return firstMissing(root, {"bin/ptxas", "bin/fatbinary", "nvvm/libdevice/libdevice.10.bc"});
  };
  const fs::path root = firstUsable(candidates, "bin/ptxas", objection, "CUDA",
                                    "Install another, and name it with CUDA_PATH or --cuda-path=");
  return {"--cuda-path=" + root.string(), "-Wno-unknown-cuda-version", "-B" + helperFolder().string(),
          "-Xcuda-fatbinary", "--fatbinary=" + (root / "bin/fatbinary").string()};
}

Words rocmArguments(const Compiler &compiler, const Plan &plan) {
  const auto forNewDriver = [&](const std::string &option) {
    return plan.linkerWrapper() ? Words{"-Xlinker", text("--device-compiler=", Amd.str(), '=', option)} : Words{};
  };
  for (const char *option : {"-nogpulib", "--rocm-device-lib-path=", "--hip-device-lib-path=", "--rocm-path="})
    if (const std::optional<std::string> value = valueOf(plan.words, option))
      return forNewDriver(option + *value);

  Paths roots = fromEnvironment({"ROCM_PATH", "CONDA_PREFIX"});
  llvm::append_range(roots, matches(systemRoot(), {"opt/rocm", "opt/rocm/core*", "opt/rocm?*", "usr/lib64/rocm",
                                                   "usr/lib/x86_64-linux-gnu", "usr/lib64", "usr"}));
  roots.insert(roots.end(), {ownPrefix(), compiler.root});
  Paths candidates = fromEnvironment({"HIP_DEVICE_LIB_PATH", "DEVICE_LIB_PATH"});
  for (const fs::path &root : roots)
    llvm::append_range(candidates,
                       matches(root, {"amdgcn/bitcode", "lib/amdgcn/bitcode", "lib/llvm/amdgcn/bitcode",
                                      "lib/llvm/lib/clang/*/lib/amdgcn/bitcode", "llvm/lib/clang/*/amdgcn/bitcode",
                                      "llvm/lib/clang/*/lib/amdgcn/bitcode", "lib/clang/*/amdgcn/bitcode"}));
  candidates.push_back(BuiltWith::get().rocm);

  Words files = {"ocml.bc", "ockl.bc", "oclc_abi_version_500.bc"};
  if (compiler.names <= Names::Released)
    files.insert(files.end(), {"oclc_daz_opt_off.bc", "oclc_correctly_rounded_sqrt_off.bc"});
  for (const std::string &gpu : plan.gpus(Amd))
    files.push_back(text("oclc_isa_version_", StringRef(gpu).substr(3).str(), ".bc"));
  const auto objection = [&](const fs::path &folder) {
    const std::string problem = objectionToBitcode(folder / "ocml.bc", compiler);
    return problem.empty() ? firstMissing(folder, files) : problem;
  };
  const std::string option =
      "--rocm-device-lib-path=" +
      firstUsable(candidates, "ockl.bc", objection, "ROCm device libraries",
                  "Install those of ROCm 6, and name them with ROCM_PATH or --rocm-device-lib-path=")
          .string();
  Words words = forNewDriver(option);
  words.push_back(option);
  return words;
}

} // namespace libspirv::icpx
