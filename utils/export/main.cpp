#include "utils/export/Export.h"
#include "utils/ir/Ir.h"

#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

int main(int argc, char **argv) {
  const InitLLVM init(argc, argv);
  cl::OptionCategory category("Options");
  const cl::opt<std::string> inputPath(cl::Positional, cl::Required, cl::desc("<linked bitcode>"), cl::cat(category));
  const cl::opt<std::string> tablePath("table", cl::Required, cl::desc("The export table"), cl::cat(category));
  const cl::opt<std::string> outputPath("o", cl::Required, cl::desc("The library to write"), cl::cat(category));
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(argc, argv, "Gives OpenCL C overloads the names that DPC++ calls, and hides the rest\n");
  const ExitOnError check("libspirv-export: error: ");

  const ErrorOr<std::unique_ptr<MemoryBuffer>> text = MemoryBuffer::getFile(tablePath);
  if (!text)
    check(createFileError(tablePath, text.getError()));
  const libspirv::Table table = check(libspirv::Table::parse(**text));

  LLVMContext context;
  const std::unique_ptr<Module> module = check(libspirv::ir::read(inputPath, context));
  context.setDiscardValueNames(true);
  check(libspirv::exportLibrary(*module, table));
  check(libspirv::ir::write(*module, outputPath));
}
