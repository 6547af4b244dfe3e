#pragma once

#include <string>
#include <vector>

namespace llvm {
class Module;
} // namespace llvm

namespace libspirv {

/// One message for each builtin that `program` declares and `library` lacks, or defines with another IR signature.
std::vector<std::string> checkBuiltins(const llvm::Module &program, const llvm::Module &library);

} // namespace libspirv
