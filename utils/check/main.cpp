#include "utils/check/Check.h"

#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace libspirv::check;

namespace {

/// Unlike any status that LLVM's own fatal errors end with.
constexpr int ProblemsFound = 3;

/// LLVM would verify a module that has debug information, and reject the intrinsics that readIr has disguised.
constexpr const char *SkipVerifier = "--disable-auto-upgrade-debug-info";

int report(StringRef path, const std::vector<std::string> &problems) {
  for (const std::string &problem : problems)
    errs() << path << ": error: " << problem << '\n';
  return problems.empty() ? 0 : ProblemsFound;
}

int checkHere(StringRef path, StringRef libraryPath) {
  LLVMContext context;
  Library library;
  if (!libraryPath.empty()) {
    ErrorOr<std::unique_ptr<MemoryBuffer>> bitcode = MemoryBuffer::getFile(libraryPath);
    if (!bitcode)
      return report(libraryPath, {bitcode.getError().message()});
    library.llvmVersion = producerOf(**bitcode);
    if (Error error = getOwningLazyBitcodeModule(std::move(*bitcode), context).moveInto(library.module))
      return report(libraryPath, {"not a bitcode library: " + toString(std::move(error))});
  }
  const ErrorOr<std::unique_ptr<MemoryBuffer>> file = MemoryBuffer::getFile(path);
  if (!file)
    return report(path, {file.getError().message()});
  return report(path, checkFile(**file, library.module ? &library : nullptr, context));
}

/// On damaged bitcode LLVM's reader can crash, loop, or ask for all the memory there is.
bool checkInChild(StringRef program, StringRef path, StringRef libraryPath) {
  uint64_t bytes = 0;
  std::ignore = sys::fs::file_size(path, bytes);
  const unsigned megabytes = bytes >> 20, seconds = 20 + 2 * megabytes, memoryLimit = 1024 + 100 * megabytes;
  const int status =
      sys::ExecuteAndWait(program, {program, "--in-this-process", SkipVerifier, "--library", libraryPath, "--", path},
                          std::nullopt, {}, seconds, memoryLimit);
  if (status != 0 && status != ProblemsFound)
    report(path, {libraryPath.empty() ? "the file is damaged" : "the file or the library is damaged"});
  return status == 0;
}

} // namespace

int main(int argc, char **argv) {
  cl::OptionCategory category("Options");
  const cl::list<std::string> paths(cl::Positional, cl::OneOrMore, cl::desc("FILE..."), cl::cat(category));
  const cl::opt<std::string> library("library", cl::value_desc("FILE"),
                                     cl::desc("Also check that this .bc library fits, and defines the builtins"),
                                     cl::cat(category));
  const cl::opt<bool> isChild("in-this-process", cl::ReallyHidden);
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(
      argc, argv,
      "Finds the calls in GPU code that would fail only when it is loaded.\n"
      "  A FILE is bitcode, an archive of that, LLVM IR or PTX. Exits with 0 only if all are clean.\n");
  if (isChild)
    return checkHere(paths[0], library);

  const std::string program = sys::fs::getMainExecutable(argv[0], reinterpret_cast<void *>(&report));
  bool isClean = true;
  for (const std::string &path : paths)
    isClean &= checkInChild(program, path, library);
  return isClean ? 0 : 1;
}
