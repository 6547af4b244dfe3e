// DPC++'s headers let a kernel for any GPU use features of other devices. Their builtins then stay undefined, and the
// vendor's assembler or linker names a mangled symbol. This pass names the feature and the kernel instead.

#include "driver/link/RefuseForeignFeatures.h"

#include "utils/common/Error.h"
#include "utils/ir/Ir.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Instruction.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace libspirv::link {
namespace {

struct Feature {
  /// Found anywhere in the name of an undefined function.
  StringRef builtins;
  StringRef name, devices;
};

constexpr Feature Features[] = {
    {"__esimd_", "ESIMD", "Intel's GPUs"},
    {"__builtin_invoke_simd", "invoke_simd", "Intel's GPUs"},
    {"__spirv_[A-Za-z]*Pipe", "a pipe", "Intel's FPGAs"},
    {"__spirv_TaskSequence", "a task_sequence", "Intel's FPGAs"},
    {"^llvm.sycl.alloca", "private_alloca", "SPIR-V devices"},
    {"__clc_Barrier", "cuda::barrier", "NVIDIA's GPUs"},
};

/// Null if no kernel calls it, however indirectly.
const Function *kernelThatReaches(const Function &builtin) {
  SmallSetVector<const Function *, 16> reaching;
  reaching.insert(&builtin);
  for (size_t index = 0; index < reaching.size(); ++index) {
    if (is_contained({CallingConv::PTX_Kernel, CallingConv::AMDGPU_KERNEL}, reaching[index]->getCallingConv()))
      return reaching[index];
    for (const User *user : reaching[index]->users())
      if (const auto *instruction = dyn_cast<Instruction>(user))
        reaching.insert(instruction->getFunction());
  }
  return nullptr;
}

} // namespace

PreservedAnalyses RefuseForeignFeatures::run(Module &module, ModuleAnalysisManager &) {
  for (const auto &[builtins, name, devices] : Features) {
    const Regex pattern(builtins);
    for (const Function &function : module)
      if (function.isDeclaration() && pattern.match(function.getName()))
        if (const Function *kernel = kernelThatReaches(function)) {
          const std::string title = demangle(kernel->getName());
          StringRef shown = title;
          shown.consume_front("typeinfo name for ");
          throw common::Error("kernel '", shown.str(), "' uses ", name.str(), ", which only ", devices.str(),
                              " have, and it is being built for ", ir::targetOf(module).isNVPTX() ? "NVIDIA" : "AMD");
        }
  }
  return PreservedAnalyses::all();
}

} // namespace libspirv::link
