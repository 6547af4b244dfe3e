#include "driver/icpx/Additions.h"

#include "driver/icpx/Inputs.h"
#include "driver/icpx/VendorTools.h"
#include "utils/images/DeviceImages.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Process.h"

#include <iostream>

using llvm::append_range;
using llvm::StringRef;
namespace fs = std::filesystem;

namespace libspirv::icpx {
namespace {

/// `flags`, for the code of one vendor alone. The earlier compilers know -Xarch only with a GPU's name.
Words forVendor(const Compiler &compiler, const Plan &plan, StringRef triple, const Words &flags) {
  Words words;
  for (const std::string &architecture :
       compiler.names == Names::Earlier ? plan.gpus(triple) : std::set{triple.split('-').first.str()})
    for (const std::string &flag : flags)
      append_range(words, Words{"-Xarch_" + architecture, flag});
  return words;
}

/// The option names one file for all targets. NVIDIA's link sees no -Xarch, so it is AMD's file that goes under one.
Words libraryArguments(const Compiler &compiler, const Plan &plan, StringRef triple) {
  const std::string file = compiler.libraryFor(triple, plan).string();
  Words words = {"-fsycl-libspirv-path=" + file};
  if (triple == Amd && plan.isFor(Nvidia))
    words = forVendor(compiler, plan, Amd, words);
  // So that a build system compiles again when the file changes.
  append_range(words, Words{"-Xclang", "-fdepfile-entry=" + file});
  const fs::path model = helperFolder() / "include/libspirv/floating_point_model.h";
  append_range(words, forVendor(compiler, plan, triple, {"--include=" + model.string()}));
  return words;
}

/// The stage reads the compiler's bitcode. The new driver runs the tools of the device link from its own folder.
bool canHaveStage(const Compiler &compiler, const Plan &plan) {
  return compiler.names == Names::Released && compiler.llvm <= LLVM_VERSION_MAJOR && !plan.usesNewDriver() &&
         exists(helperFolder() / "link/sycl-post-link");
}

/// The overlay knows the inside of one release's headers.
bool fitsOverlay(const Compiler &compiler, const Plan &plan) {
  return compiler.names == Names::Released && !plan.messagesLike("DPC[+][+].* Compiler (2025[.]3)[.]").empty();
}

/// Where our stage cannot make division right and keep it short, it is made exact.
Words exactDivision(const Compiler &compiler, const Plan &plan, StringRef triple) {
  if (!plan.givesDevice(triple, "-fapprox-func") || plan.givesDevice(triple, "-ffast-math"))
    return {};
  Words flags = {"-fno-approx-func", "-fno-reciprocal-math"};
  if (triple == Nvidia && plan.givesDevice(triple, "-fno-offload-fp32-prec-div"))
    flags.emplace_back("-foffload-fp32-prec-div");
  return forVendor(compiler, plan, triple, flags);
}

/// The driver accepts the flag, but gives it to no job.
bool asksForUnsafeAtomics(const Plan &plan) {
  const Words choices = {"-munsafe-fp-atomics", "-mno-unsafe-fp-atomics"};
  const auto last = std::find_first_of(plan.words.rbegin(), plan.words.rend(), choices.begin(), choices.end());
  return last != plan.words.rend() && *last == choices[0];
}

bool isOnLibraryPath(const fs::path &folder) {
  const std::string path = llvm::sys::Process::GetEnv("LD_LIBRARY_PATH").value_or("");
  std::error_code absent;
  return llvm::any_of(llvm::split(path, ':'), [&](StringRef other) { return equivalent(folder, other.str(), absent); });
}

/// With these the program opens our adapters when it starts. Their folder has nothing else.
Words adapterArguments() {
  const fs::path start = helperFolder() / "start.o";
  if (!exists(start))
    return {};
  // Before glibc 2.34, libdl is a library of its own.
  return {start.string(), "--wrap=__sycl_register_lib", "--wrap=__sycl_unregister_lib", "-ldl",
          "-rpath=" + (ownPrefix() / "lib/libspirv/gpu").string()};
}

/// A link's first run path has two effects on how the other libraries are found. These words undo them.
Words keepingSearchOrder(const Plan &plan, bool addsRuntime) {
  const auto isRunPath = [](StringRef word) {
    return (word.starts_with("-rpath") || word.starts_with("--rpath") || word.starts_with("-R")) &&
           !word.contains("rpath-link");
  };
  if (llvm::any_of(plan.jobs.back(), isRunPath))
    return {};
  // The linker would ignore the variable.
  if (const std::string path = llvm::sys::Process::GetEnv("LD_RUN_PATH").value_or(""); !path.empty())
    return {"-rpath=" + path};
  // A library with a DT_RUNPATH is denied the DT_RPATH of its program.
  return addsRuntime ? Words{} : Words{"--disable-new-dtags"};
}

Words hostLinkArguments(const Compiler &compiler, const Plan &plan) {
  // Without DPC++'s setvars.sh the program would not find the SYCL runtime, nor the linker what that needs.
  const fs::path runtime = compiler.root / "lib";
  const bool addsRuntime = exists(runtime / "libsycl.so") && !isOnLibraryPath(runtime);
  Words forLinker = keepingSearchOrder(plan, addsRuntime);
  if (addsRuntime)
    append_range(forLinker, Words{"-rpath=" + runtime.string(), "-rpath-link=" + runtime.string()});
  append_range(forLinker, adapterArguments());
  Words words;
  for (const std::string &word : forLinker)
    append_range(words, Words{"-Xlinker", word});
  const Words foreign = foreignObjects(deviceLinkInputs(plan));
  for (const std::string &object : foreign)
    std::cerr << "libspirv-icpx: warning: " << object << " was compiled without libspirv, and keeps Intel's library\n";
  if (!foreign.empty())
    words.push_back("-Wl,--defsym=" + images::MixedSymbol.str() + "=1");
  return words;
}

bool optimizesForSpeed(const Words &job) { return llvm::is_contained(job, "-O2") || llvm::is_contained(job, "-O3"); }

} // namespace

Additions additionsForGpus(const Compiler &compiler, const Plan &plan, Parts wanted) {
  Additions additions;
  auto &[first, last] = additions;
  const bool hasStage = wanted.stage && canHaveStage(compiler, plan);
  const bool linksHost = plan.hasWord("-lsycl") || plan.hasWord("-lsycl-preview");
  // A -B that comes earlier wins, and the stage must come before DPC++'s own tools.
  if (hasStage)
    first.push_back("-B" + (helperFolder() / "link").string());
  else if (wanted.stage && linksHost)
    std::cerr
        << "libspirv-icpx: warning: our stage cannot join this device link, so division is slower, NVIDIA code with "
           "vectors may not build at -O0, and a global with device_image_scope works only in the first device "
           "image. --no-link-stage silences this\n";
  for (const StringRef triple : {Nvidia, Amd}) {
    if (plan.deviceJobs(triple).empty())
      continue;
    append_range(first, libraryArguments(compiler, plan, triple));
    if (wanted.overlay && fitsOverlay(compiler, plan))
      append_range(first, forVendor(compiler, plan, triple, {"-isystem" + (helperFolder() / "overlay").string()}));
    if (hasStage)
      append_range(first, forVendor(compiler, plan, triple,
                                    {"--include=" + (helperFolder() / "link/launch_question.h").string()}));
    else
      append_range(last, exactDivision(compiler, plan, triple));
  }
  if (plan.isFor(Nvidia)) {
    append_range(first, cudaArguments(compiler, plan));
    // LLVM's own limits leave the inner loop of a tiled product rolled. The stage unrolls those with a run-time count.
    if (llvm::any_of(plan.deviceJobs(Nvidia), optimizesForSpeed)) {
      append_range(first, forVendor(compiler, plan, Nvidia, {"-mllvm=-unroll-threshold=600"}));
      if (hasStage)
        append_range(first, forVendor(compiler, plan, Nvidia, {"-mllvm=-unroll-runtime=false"}));
    }
    // DPC++ looks for all its tools in CUDA's folder first, and conda puts Clang's there.
    last.push_back("-B" + compiler.toolFolder().string());
  }
  if (plan.isFor(Amd)) {
    append_range(first, rocmArguments(compiler, plan));
    // The earlier compilers lack the option.
    if (asksForUnsafeAtomics(plan) && compiler.names != Names::Earlier)
      append_range(first, Words{"-mllvm", "-amdgpu-oclc-unsafe-fp-atomics"});
    // On gfx1150 a dual instruction has been seen to misread what a DPP move has just written.
    if (plan.gpus(Amd).contains("gfx1150") || plan.gpus(Amd).contains("gfx11-generic"))
      append_range(first, Words{"-mllvm", "-amdgpu-enable-vopd=0"});
    // The driver says that it ignores the sanitizers for these GPUs, and then passes them on.
    if (llvm::any_of(plan.deviceJobs(Amd), [](const Words &job) { return valueOf(job, "-fsanitize="); })) {
      append_range(last, forVendor(compiler, plan, Amd, {"-fno-sanitize=all"}));
      first.emplace_back("-Wno-option-ignored");
    }
  }
  if (linksHost)
    append_range(last, hostLinkArguments(compiler, plan));
  return additions;
}

} // namespace libspirv::icpx
