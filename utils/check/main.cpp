#include "utils/check/Builtins.h"

#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace {

Expected<std::unique_ptr<Module>> load(StringRef path, LLVMContext &context) {
  SMDiagnostic diagnostic;
  if (std::unique_ptr<Module> module = parseIRFile(path, diagnostic, context))
    return module;
  return createFileError(path, createStringError(diagnostic.getMessage()));
}

} // namespace

int main(int argc, char **argv) {
  const InitLLVM init(argc, argv);
  cl::OptionCategory category("Options");
  const cl::list<std::string> paths(cl::Positional, cl::OneOrMore, cl::desc("FILE..."), cl::cat(category));
  const cl::opt<std::string> libraryPath("library", cl::Required, cl::desc("The libspirv file"), cl::cat(category));
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(argc, argv, "Checks that a library defines the builtins that device code calls\n");
  const ExitOnError check("libspirv-check: error: ");

  LLVMContext context;
  const std::unique_ptr<Module> library = check(load(libraryPath, context));
  bool clean = true;
  for (const std::string &path : paths)
    for (const std::string &problem : libspirv::checkBuiltins(*check(load(path, context)), *library)) {
      errs() << path << ": error: " << problem << '\n';
      clean = false;
    }
  return clean ? 0 : 1;
}
