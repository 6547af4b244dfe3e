// What the checks need to know of a file, whatever its form.

#pragma once

#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"

#include <optional>

namespace libspirv::check {

/// One way in which the file calls a function or takes its address, with the first function or variable that does.
struct Call {
  std::string callee, caller;
  llvm::FunctionType *type;
  /// Null for an address, and for PTX, whose `type` gives only the sizes.
  const llvm::CallBase *instruction = nullptr;
  /// The file's own definition, if any.
  const llvm::Function *definition = nullptr;
};

struct DeviceCode {
  std::string triple;
  std::optional<unsigned> llvmVersion;
  std::vector<Call> calls;
  /// Null for PTX.
  std::unique_ptr<llvm::Module> module;
};

/// Bitcode or textual IR, as it was written: LLVM is kept from upgrading its intrinsics.
llvm::Expected<DeviceCode> readIr(llvm::MemoryBufferRef file, llvm::LLVMContext &context);

/// The major version of the LLVM that wrote the bitcode, if it says.
std::optional<unsigned> producerOf(llvm::MemoryBufferRef bitcode);

bool isPtx(llvm::StringRef text);

/// Its calls are those of `.extern` functions.
llvm::Expected<DeviceCode> readPtx(llvm::StringRef text, llvm::LLVMContext &context);

} // namespace libspirv::check
