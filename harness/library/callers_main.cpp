#include "harness/library/Library.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Regex.h"

#include <iostream>

using namespace llvm;
using namespace libspirv::device;

namespace {

/// Of the others a back end sees nothing new. Only an image's vectors have instructions of their own.
bool isDistinct(const Export &entry) {
  const auto isWide = [&](const libspirv::device::Type &type) { return type.width > (type.scalar.bits == 16 ? 2 : 1); };
  const bool isVector = std::ranges::any_of(entry.parameters, isWide) || (entry.result && isWide(*entry.result));
  return !entry.isRespelt &&
         (!isVector || StringRef(entry.name).contains("Image") || entry.name.starts_with("libspirv_"));
}

} // namespace

int main(int argc, char **argv) {
  const InitLLVM init(argc, argv);
  cl::OptionCategory category("Options");
  const cl::opt<std::string> gpu(cl::Positional, cl::Required, cl::desc("GPU"), cl::cat(category));
  const cl::opt<std::string> output("o", cl::Required, cl::desc("The bitcode file to write"), cl::cat(category));
  const cl::opt<bool> all("all", cl::desc("Also call the copies, and the vectors that are made of narrower ones"),
                          cl::cat(category));
  const cl::opt<std::string> except("except", cl::init("^$"), cl::desc("Leave out the symbols that match"),
                                    cl::cat(category));
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(argc, argv, "Writes one kernel for each export of the GPU's library, which calls it\n");
  try {
    const Library library(rootOfExecutable(), Gpu::parse(gpu));
    const Regex leftOut(except);
    std::vector<Caller> callers;
    for (const Export &entry : library.exports())
      if ((all || isDistinct(entry)) && !leftOut.match(entry.symbol))
        callers.push_back({&entry});
    library.writeCallers(all ? callers : library.sharingKernels(callers), output);
  } catch (const libspirv::device::Error &error) {
    std::cerr << "libspirv-callers: error: " << error.what() << '\n';
    return 1;
  }
}
