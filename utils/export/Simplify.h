#pragma once

namespace llvm {
class Module;
} // namespace llvm

namespace libspirv {

/// Inlines the hidden helpers and folds what that makes constant, so that consumers load less and have less to do.
/// Nothing here asks about the GPU: unrolling, vectorising and the generation tests are left to the consumer.
void simplify(llvm::Module &module);

} // namespace libspirv
