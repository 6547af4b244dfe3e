#pragma once

#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"

namespace libspirv::ir {

/// A module with a copy of `roots`, and of what they reach through the definitions that `isCopied` chooses. Any other
/// that they use is declared. `whole` may have been read lazily.
///
/// CloneModule would declare all of a library again, and the linker uses its source up.
llvm::Expected<std::unique_ptr<llvm::Module>> copyPart(llvm::Module &whole, llvm::ArrayRef<llvm::Function *> roots,
                                                       llvm::function_ref<bool(const llvm::GlobalObject &)> isCopied);

} // namespace libspirv::ir
