#pragma once

namespace llvm {
class Function;
} // namespace llvm

namespace libspirv {

/// If `function` takes or returns a structure, hides it behind one of the same name that has the members instead,
/// which is how DPC++ passes its opaque types.
void passStructuresAsMembers(llvm::Function &function);

} // namespace libspirv
