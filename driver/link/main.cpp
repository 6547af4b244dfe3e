// The stage in the device link. It has the names of two of DPC++'s tools, in a folder that -B names, so the driver runs
// it in their place. It runs the real tool, with a step of ours before or after.

#include "driver/link/CombineAtomicSums.h"
#include "driver/link/Files.h"
#include "driver/link/FullRangeDivision.h"
#include "driver/link/ImageScopedGlobals.h"
#include "driver/link/IntegerVectorArguments.h"
#include "driver/link/NarrowCounters.h"
#include "driver/link/ReadOnlyLoads.h"
#include "driver/link/RefuseForeignFeatures.h"
#include "driver/link/SharedAddresses.h"
#include "driver/link/SpecializeLaunches.h"
#include "utils/common/Error.h"

#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"

#include <filesystem>
#include <iostream>
#include <unistd.h>

using namespace llvm;
using namespace libspirv::link;
using libspirv::common::Assumptions;
using libspirv::common::text;
using Failure = libspirv::common::Error;
namespace fs = std::filesystem;

namespace {

using Command = std::vector<StringRef>;

int execute(const Command &command) {
  std::string problem;
  const int status = sys::ExecuteAndWait(command[0], command, std::nullopt, {}, 0, 0, &problem);
  if (status < 0)
    throw Failure(command[0].str(), ": ", problem);
  return status;
}

void runPasses(Module &module) {
  FunctionAnalysisManager ofFunctions;
  ModuleAnalysisManager ofModule;
  ofFunctions.registerPass([] { return PassInstrumentationAnalysis(); });
  ofModule.registerPass([] { return PassInstrumentationAnalysis(); });
  ofModule.registerPass([&] { return FunctionAnalysisManagerModuleProxy(ofFunctions); });
  ModulePassManager passes;
  passes.addPass(RefuseForeignFeatures());
  passes.addPass(createModuleToFunctionPassAdaptor(FullRangeDivision()));
  passes.addPass(createModuleToFunctionPassAdaptor(NarrowCounters()));
  passes.addPass(createModuleToFunctionPassAdaptor(CombineAtomicSums()));
  passes.addPass(createModuleToFunctionPassAdaptor(ReadOnlyLoads()));
  passes.addPass(SharedAddresses());
  passes.addPass(IntegerVectorArguments());
  passes.run(module, ofModule);
}

/// Our headers' functions have answered the library. DPC++ would take each for the program's own, and give it an image.
void disownHeaderFunctions(Module &module) {
  for (Function &function : module)
    if (function.getName().starts_with("__libspirv_"))
      function.removeFnAttr("sycl-module-id");
}

/// A line of a file of properties is NAME=TYPE|VALUE, where the type of a word is 1.
void addProgramMetadata(const std::string &file, const std::map<std::string, Assumptions> &assumed) {
  const std::string title = "[SYCL/program metadata]\n";
  std::string properties = readFile(file)->getBuffer().str();
  if (!StringRef(properties).contains(title))
    properties += title;
  std::string lines;
  for (const auto &[kernel, assumptions] : assumed)
    for (const auto [tag, word] : zip(Assumptions::MetadataTags, std::bit_cast<Assumptions::Words>(assumptions)))
      if (word != 0)
        lines += text(kernel, tag, "=1|", word, '\n');
  properties.insert(properties.find(title) + title.size(), lines);
  writeFile(file, [&](raw_ostream &stream) { stream << properties; });
}

/// This comes after the real tool, so that an entry is in its kernel's image and DPC++'s runtime does not list it.
void specializeImages(const std::string &table) {
  for (const auto &[code, properties] : imagesOf(table)) {
    LLVMContext context;
    const std::unique_ptr<Module> module = readModule(code, context);
    std::map<std::string, Assumptions> assumed;
    ModuleAnalysisManager unused;
    SpecializeLaunches(assumed).run(*module, unused);
    writeModule(code, *module);
    if (!assumed.empty())
      addProgramMetadata(properties, assumed);
  }
}

/// The command ends in -o TABLE INPUT, where the input is one target's linked IR.
int postLink(Command command) {
  const std::string input = command.back().str();
  const Triple triple(expectedToOptional(getBitcodeTargetTriple(*readFile(input))).value_or(""));
  if (!triple.isNVPTX() && !triple.isAMDGCN())
    return execute(command);

  SmallString<128> rewritten;
  if (const std::error_code error = sys::fs::createTemporaryFile("libspirv-link", "bc", rewritten))
    throw Failure("cannot make a temporary file: ", error.message());
  const FileRemover remover(rewritten);
  bool listsGlobals = false;
  {
    LLVMContext context;
    const std::unique_ptr<Module> module = readModule(input, context);
    disownHeaderFunctions(*module);
    runPasses(*module);
    writeModule(rewritten.str().str(), *module);
    listsGlobals = hasImageScopedGlobals(*module);
  }
  command.back() = rewritten;
  const int status = execute(command);
  if (status != 0 || !is_contained(command, "-properties"))
    return status;
  if (listsGlobals)
    listGlobalsWhereUsed(command.end()[-2].str());
  specializeImages(command.end()[-2].str());
  return 0;
}

int wrap(const Command &command) {
  const auto option = [&](StringRef name) {
    const auto word = find_if(command, [&](StringRef word) { return word.starts_with(name); });
    return word == command.end() ? "" : word->substr(name.size()).str();
  };
  const int status = execute(command);
  if (const std::string output = option("-o="); status == 0 && !output.empty() && !option("-target=llvm_").empty()) {
    LLVMContext context;
    const std::unique_ptr<Module> wrapper = readModule(output, context);
    registerAfterMachineCode(*wrapper);
    writeModule(output, *wrapper);
  }
  return status;
}

} // namespace

int main(int argc, char **argv) try {
  // The real tool lies beside the driver, which is this process's parent.
  const fs::path name = fs::path(argv[0]).filename();
  const std::string tool = fs::read_symlink(text("/proc/", getppid(), "/exe")).replace_filename(name);
  if (argc < 3 || !fs::exists(tool))
    throw Failure("this is a step of DPC++'s device link, which its driver runs");
  Command command(argv, argv + argc);
  command[0] = tool;
  return name == "sycl-post-link" ? postLink(command) : wrap(command);
} catch (const std::exception &error) {
  std::cerr << "libspirv: error: in the device link: " << error.what() << '\n';
  return 1;
}
