#include "utils/check/Builtins.h"
#include "utils/ir/Ir.h"

#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"

using namespace llvm;

int main(int argc, char **argv) {
  const InitLLVM init(argc, argv);
  cl::OptionCategory category("Options");
  const cl::list<std::string> paths(cl::Positional, cl::OneOrMore, cl::desc("FILE..."), cl::cat(category));
  const cl::opt<std::string> libraryPath("library", cl::Required, cl::desc("The libspirv file"), cl::cat(category));
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(argc, argv, "Checks that a library defines the builtins that device code calls\n");
  const ExitOnError check("libspirv-check: error: ");

  LLVMContext context;
  const std::unique_ptr<Module> library = check(libspirv::ir::readLazily(libraryPath, context));
  bool clean = true;
  for (const std::string &path : paths)
    for (const std::string &problem : libspirv::checkBuiltins(*check(libspirv::ir::read(path, context)), *library)) {
      errs() << path << ": error: " << problem << '\n';
      clean = false;
    }
  return clean ? 0 : 1;
}
