#include "utils/export/Archive.h"
#include "utils/export/Export.h"
#include "utils/ir/Ir.h"

#include "llvm/IR/LLVMContext.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

int main(int argc, char **argv) {
  const InitLLVM init(argc, argv);
  cl::OptionCategory category("Options");
  const cl::list<std::string> inputPaths(cl::Positional, cl::OneOrMore, cl::desc("BITCODE..."), cl::cat(category));
  const cl::opt<std::string> tablePath("table", cl::Required, cl::desc("The export table"), cl::cat(category));
  const cl::opt<std::string> outputPath("o", cl::Required, cl::desc("The library to write"), cl::cat(category));
  const cl::opt<std::string> archivePath("archive", cl::desc("The same as an archive"), cl::cat(category));
  const cl::opt<std::string> l64Unsigned("l64-unsigned_char", cl::desc("The library for a host whose char is unsigned"),
                                         cl::cat(category));
  const cl::opt<std::string> l32Signed("l32-signed_char", cl::desc("The library for a host whose long has 32 bits"),
                                       cl::cat(category));
  const cl::opt<std::string> l32Unsigned("l32-unsigned_char", cl::desc("The library for a host with both"),
                                         cl::cat(category));
  const cl::opt<std::string> earlier("earlier", cl::desc("The library for earlier releases of DPC++"),
                                     cl::cat(category));
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(argc, argv, "Gives OpenCL C overloads the names that DPC++ calls, and hides the rest\n");
  const ExitOnError check("libspirv-export: error: ");

  const ErrorOr<std::unique_ptr<MemoryBuffer>> text = MemoryBuffer::getFile(tablePath);
  if (!text)
    check(createFileError(tablePath, text.getError()));
  const libspirv::Table table = check(libspirv::Table::parse(**text));

  LLVMContext context;
  const std::unique_ptr<Module> module = check(libspirv::ir::read(inputPaths[0], context));
  for (const std::string &path : drop_begin(inputPaths))
    if (Linker::linkModules(*module, check(libspirv::ir::read(path, context))))
      check(createFileError(path, createStringError("cannot be linked with the other inputs")));
  context.setDiscardValueNames(true);
  check(libspirv::prepareLibrary(*module, table));

  const std::pair<StringRef, libspirv::Variant> others[] = {{l64Unsigned, {true, false}},
                                                            {l32Signed, {false, true}},
                                                            {l32Unsigned, {false, false}},
                                                            {earlier, {.servesEarlierReleases = true}}};
  for (const auto &[path, variant] : others)
    if (!path.empty())
      check(libspirv::withExportsNamed(*module, table, variant, [&] { return libspirv::ir::write(*module, path); }));
  check(libspirv::withExportsNamed(*module, table, {}, [&] {
    check(libspirv::ir::write(*module, outputPath));
    return archivePath.empty() ? Error::success() : libspirv::writeArchive(*module, archivePath);
  }));
}
