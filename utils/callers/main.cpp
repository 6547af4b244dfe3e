#include "utils/device/Library.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"

#include <iostream>

using namespace llvm;
using namespace libspirv::device;

int main(int argc, char **argv) {
  const InitLLVM init(argc, argv);
  cl::OptionCategory category("Options");
  const cl::opt<std::string> gpu(cl::Positional, cl::Required, cl::desc("GPU"), cl::cat(category));
  const cl::opt<std::string> output("o", cl::Required, cl::desc("The bitcode file to write"), cl::cat(category));
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(argc, argv, "Writes one kernel for each export of the GPU's library, which calls it\n");
  try {
    const Library library(rootOfExecutable(), Gpu::parse(gpu));
    std::vector<Caller> callers;
    for (const Export &entry : library.exports())
      callers.push_back({&entry});
    library.writeCallers(callers, output);
  } catch (const libspirv::device::Error &error) {
    std::cerr << "libspirv-callers: error: " << error.what() << '\n';
    return 1;
  }
}
