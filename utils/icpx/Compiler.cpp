#include "utils/icpx/Compiler.h"

#include "Configuration.h"
#include "runtime/device/Error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

namespace fs = std::filesystem;
using libspirv::device::Error;
using libspirv::device::text;
using llvm::StringRef;

namespace libspirv::icpx {
namespace {

constexpr const char *Triples[] = {"nvptx64-nvidia-cuda", "amdgcn-amd-amdhsa"};

bool isOtherProgram(const fs::path &file) {
  std::error_code absent;
  return llvm::sys::fs::can_execute(file.string()) && !fs::equivalent(file, "/proc/self/exe", absent);
}

/// lib/clang/N, or nothing.
fs::path resourcesOf(const fs::path &root) {
  std::error_code absent;
  const fs::directory_iterator versions(root / "lib/clang", absent);
  return absent || versions == fs::directory_iterator() ? fs::path() : versions->path();
}

/// A compiler calls what its own library defines, so that tells more than its version would, and takes no process.
std::optional<Names> namesOf(const fs::path &root) {
  const fs::path resources = resourcesOf(root);
  for (const char *triple : resources.empty() ? llvm::ArrayRef<const char *>() : Triples) {
    if (exists(resources / "lib" / triple / "libspirv.l64.signed_char.bc"))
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

std::string versionOutput(const fs::path &program) {
  llvm::SmallString<128> file;
  if (const std::error_code error = llvm::sys::fs::createTemporaryFile("libspirv-icpx", "txt", file))
    throw Error("cannot make a temporary file: ", error.message());
  const llvm::FileRemover remover(file);
  llvm::sys::ExecuteAndWait(program.string(), {program.string(), "--version"}, std::nullopt, {"", file.str(), ""});
  const auto output = llvm::MemoryBuffer::getFile(file);
  return output ? (*output)->getBuffer().str() : "";
}

/// For a script or a cache in front of the compiler, or an installation without Intel's library.
Compiler identifyByAsking(const fs::path &program) {
  const std::string output = versionOutput(program);
  llvm::SmallVector<StringRef> folder, release;
  llvm::Regex("InstalledDir: ([^\n]*)/bin(/compiler)?\n").match(output, &folder);
  const fs::path root = folder.empty() ? fs::path() : fs::path(folder[1].str());
  if (const std::optional<Names> names = namesOf(root))
    return {root, *names};
  if (!llvm::Regex("DPC[+][+].* Compiler (20[0-9][0-9][.][0-9]+)").match(output, &release))
    throw Error(program, " is not a DPC++ compiler that libspirv knows: set LIBSPIRV_ICPX to one");
  if (!llvm::is_contained({"2025.1", "2025.2", "2025.3"}, release[1]))
    throw Error(program, " is DPC++ ", release[1].str(),
                ", and no file of libspirv is known to fit it. 2025.1 to 2025.3 have one");
  return {root, release[1] == "2025.3" ? Names::Released : Names::Earlier};
}

} // namespace

Compiler Compiler::identify(const fs::path &program) {
  const fs::path root = canonical(program).parent_path().parent_path();
  const std::optional<Names> names = namesOf(root);
  const Compiler compiler = names ? Compiler{root, *names} : identifyByAsking(program);

  constexpr int OfDpcpp2025 = 20;
  const int llvm = compiler.root.empty() ? 0 : std::atoi(resourcesOf(compiler.root).filename().c_str());
  if (llvm != 0 && llvm < OfDpcpp2025)
    throw Error(program, " is older than DPC++ 2025.1, and no file of libspirv fits it");
  // DPC++ 2025.3 has been seen to read the next LLVM's bitcode.
  if (llvm != 0 && llvm + (compiler.names == Names::Released) < LLVM_VERSION_MAJOR)
    throw Error(program, " has LLVM ", llvm, ", and cannot read this libspirv, which was built with ",
                LLVM_VERSION_MAJOR, ": build it with Clang ", llvm, " or 19");
  return compiler;
}

fs::path Compiler::libraryFor(const std::string &triple, const Command &command) const {
  const char *longs = command.hasNarrowLong() ? "l32" : "l64";
  const char *chars = command.hasUnsignedChar() ? "unsigned_char" : "signed_char";
  const bool isUsualHost = !command.hasNarrowLong() && !command.hasUnsignedChar();
  if ((names == Names::Earlier && !isUsualHost) || (names > Names::Released && command.hasUnsignedChar()))
    throw Error("for this DPC++ no file of libspirv fits a host with ",
                command.hasUnsignedChar() ? "an unsigned char" : "a long of 32 bits", ": DPC++ 2025.3 has one");

  const std::string remangled = text("remangled-", longs, '-', chars, ".libspirv-", triple, ".bc");
  const fs::path file = ownPrefix() / "lib" /
                        (names == Names::Earlier        ? text("clc/dpcpp-2025.2.libspirv-", triple, ".bc")
                         : names == Names::Released     ? "clc/" + remangled
                         : names == Names::Intermediate ? "libclc/" + remangled
                                                        : text(triple, "/libspirv.", longs, '.', chars, ".bc"));
  if (!exists(file))
    throw Error(file, " is missing: build libspirv with ", triple, " in LIBSPIRV_TARGETS",
                names > Names::Released ? ", and for this DPC++ with -DLIBSPIRV_DPCPP_DEVELOPMENT=ON" : "");
  return file;
}

fs::path ownPrefix() { return fs::canonical("/proc/self/exe").parent_path().parent_path(); }

fs::path findIcpx() {
  if (const std::string named = llvm::sys::Process::GetEnv("LIBSPIRV_ICPX").value_or(""); !named.empty()) {
    const llvm::ErrorOr<std::string> file = llvm::sys::findProgramByName(named);
    if (!file || !isOtherProgram(*file))
      throw Error("LIBSPIRV_ICPX is '", named, "', which is no compiler that can be run");
    return *file;
  }
  // A link named icpx may lead back here.
  const std::string path = llvm::sys::Process::GetEnv("PATH").value_or("");
  for (const StringRef folder : llvm::split(path, ':'))
    if (const fs::path file = fs::path(folder.str()) / "icpx"; !folder.empty() && isOtherProgram(file))
      return file;
  if (!isOtherProgram(+built::Icpx))
    throw Error("there is no icpx on PATH: install DPC++ and source its setvars.sh, or set LIBSPIRV_ICPX");
  return +built::Icpx;
}

} // namespace libspirv::icpx
