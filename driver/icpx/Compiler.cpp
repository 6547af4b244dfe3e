#include "driver/icpx/Compiler.h"

#include "utils/common/Error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/TargetParser/Triple.h"

namespace fs = std::filesystem;
using libspirv::common::text;
using llvm::StringRef;

namespace libspirv::icpx {
namespace {

/// lib/clang/N, or nothing.
fs::path resourcesOf(const fs::path &root) {
  std::error_code absent;
  const fs::directory_iterator versions(root / "lib/clang", absent);
  return absent || versions == fs::directory_iterator() ? fs::path() : versions->path();
}

/// A compiler calls what its own library defines, so that tells more than its version would.
std::optional<Names> namesOf(const fs::path &root) {
  const fs::path resources = resourcesOf(root);
  if (resources.empty())
    return std::nullopt;
  for (const std::string &triple : {Nvidia.str(), Amd.str()}) {
    // From version 7.2 AMD's folder has a fourth part in its triple.
    for (const std::string &folder : {triple, triple + "-llvm"})
      if (exists(resources / "lib" / folder / "libspirv.l64.signed_char.bc"))
        return Names::Development;
    for (const fs::path &folder : {root / "lib/clc", root / "share/clc", resources / "lib/libclc"}) {
      const fs::path file = folder / text("remangled-l64-signed_char.libspirv-", triple, ".bc");
      if (const auto library = llvm::MemoryBuffer::getFile(file.string(), false, false)) {
        // The names come last.
        const StringRef names = (*library)->getBuffer().take_back(size_t{2} << 20);
        return names.contains("__spirv_BuiltInWorkgroupId") ? Names::Intermediate
               : names.contains("N5__spv5Scope4Flag")       ? Names::Earlier
                                                            : Names::Released;
      }
    }
  }
  return std::nullopt;
}

/// Its driver is named as Clang's is, and it has DPC++'s tools beside that.
bool isOpenSourceDpcpp(const fs::path &program) {
  std::error_code absent;
  return exists(canonical(program, absent).replace_filename("sycl-post-link"), absent);
}

/// For an installation without Intel's library.
Names namesOfRelease(const fs::path &program, const Plan &plan) {
  const Words release = plan.messagesLike("DPC[+][+].* Compiler (20[0-9][0-9][.][0-9]+)");
  if (release.empty() && isOpenSourceDpcpp(program))
    throw common::Error(program, " was built without NVIDIA and AMD targets: configure it with --cuda or --hip");
  if (release.empty())
    throw common::Error(program, " is not a DPC++ compiler that libspirv knows: set LIBSPIRV_ICPX to one");
  if (!llvm::is_contained({"2025.1", "2025.2", "2025.3"}, release[0]))
    throw common::Error(program, " is DPC++ ", release[0],
                        ", and no file of libspirv is known to fit it. 2025.1 to 2025.3 have one");
  return release[0] == "2025.3" ? Names::Released : Names::Earlier;
}

} // namespace

Compiler Compiler::identify(const fs::path &program, const Plan &plan) {
  const Words folder = plan.messagesLike("^InstalledDir: (.*)/bin(/compiler)?$");
  const fs::path root = folder.empty() ? "" : folder[0];
  const std::optional<Names> ownNames = namesOf(root);
  const Names names = ownNames ? *ownNames : namesOfRelease(program, plan);

  constexpr int OfDpcpp2025 = 20;
  const int llvm = std::atoi(resourcesOf(root).filename().c_str());
  if (llvm == 0)
    return {root, names};
  if (llvm < OfDpcpp2025)
    throw common::Error(program, " is older than DPC++ 2025.1, and no file of libspirv fits it");
  // DPC++ 2025.3 has been seen to read the next LLVM's bitcode.
  const int readsLlvm = llvm + (names == Names::Released);
  if (readsLlvm < LLVM_VERSION_MAJOR)
    throw common::Error(program, " has LLVM ", llvm, ", and cannot read this libspirv, which was built with ",
                        LLVM_VERSION_MAJOR, ": build it with Clang ", llvm, " or 19");
  return {root, names, llvm, readsLlvm};
}

fs::path Compiler::libraryFor(StringRef target, const Plan &plan) const {
  const std::string triple = target.str();
  const Words hosts = valuesAfter(plan.deviceJobs(target).front(), "-aux-triple");
  const bool hasNarrowLong = !hosts.empty() && llvm::Triple(hosts[0]).isOSWindows();
  const bool hasUnsignedChar = plan.givesDevice(target, "-fno-signed-char");
  const char *longs = hasNarrowLong ? "l32" : "l64";
  const char *chars = hasUnsignedChar ? "unsigned_char" : "signed_char";
  const bool isUsualHost = !hasNarrowLong && !hasUnsignedChar;
  if ((names == Names::Earlier && !isUsualHost) || (names > Names::Released && hasUnsignedChar))
    throw common::Error("for this DPC++ no file of libspirv fits a host with ",
                        hasUnsignedChar ? "an unsigned char" : "a long of 32 bits", ": DPC++ 2025.3 has one");

  const std::string remangled = text("remangled-", longs, '-', chars, ".libspirv-", triple, ".bc");
  const fs::path file = ownPrefix() / "lib" /
                        (names == Names::Earlier        ? text("clc/dpcpp-2025.2.libspirv-", triple, ".bc")
                         : names == Names::Released     ? "clc/" + remangled
                         : names == Names::Intermediate ? "libclc/" + remangled
                                                        : text(triple, "/libspirv.", longs, '.', chars, ".bc"));
  if (!exists(file))
    throw common::Error(file, " is missing: build libspirv with ", triple, " in LIBSPIRV_TARGETS",
                        names > Names::Released ? ", and for this DPC++ with -DLIBSPIRV_DPCPP_DEVELOPMENT=ON" : "");
  return file;
}

fs::path Compiler::toolFolder() const { return exists(root / "bin/compiler") ? root / "bin/compiler" : root / "bin"; }

fs::path ownPrefix() { return fs::canonical("/proc/self/exe").parent_path().parent_path(); }
fs::path helperFolder() { return ownPrefix() / "libexec/libspirv"; }

const BuiltWith &BuiltWith::get() {
  static const BuiltWith toolchain = [] {
    BuiltWith read;
    for (const std::string &word : readConfiguration(helperFolder() / "toolchain.cfg"))
      if (StringRef rest = word; rest.consume_front("--icpx="))
        read.icpx = rest.str();
      else if (rest.consume_front("--cuda="))
        read.cuda = rest.str();
      else if (rest.consume_front("--rocm="))
        read.rocm = rest.str();
      else
        read.hostFlags.push_back(word);
    return read;
  }();
  return toolchain;
}

std::vector<fs::path> compilerCandidates() {
  if (const std::string named = llvm::sys::Process::GetEnv("LIBSPIRV_ICPX").value_or(""); !named.empty()) {
    const llvm::ErrorOr<std::string> file = llvm::sys::findProgramByName(named);
    if (!file || !llvm::sys::fs::can_execute(*file))
      throw common::Error("LIBSPIRV_ICPX is '", named, "', which is no compiler that can be run");
    return {*file};
  }
  std::vector<fs::path> files, openSource;
  const std::string path = llvm::sys::Process::GetEnv("PATH").value_or("");
  for (const StringRef folder : llvm::split(path, ':'))
    if (const fs::path place = folder.str(); !folder.empty()) {
      files.push_back(place / "icpx");
      if (isOpenSourceDpcpp(place / "clang++"))
        openSource.push_back(place / "clang++");
    }
  llvm::append_range(files, openSource);
  files.push_back(BuiltWith::get().icpx);
  std::erase_if(files, [](const fs::path &file) { return !llvm::sys::fs::can_execute(file.string()); });
  return files;
}

} // namespace libspirv::icpx
