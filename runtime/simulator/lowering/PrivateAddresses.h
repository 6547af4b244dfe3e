#pragma once

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace libspirv::simulator {

class Aperture;

/// On a GPU a private address names each work-item's own copy of a variable, while here each has a stack of its own. DPC++
/// relies on the former in parallel_for_work_group, where all get the first work-item's pointer to a private_memory.
bool sharesPrivateAddresses(const llvm::Module &module);

/// Moves each access that is to another work-item's stack to the same place in the running one's.
void redirectPrivateAddresses(llvm::Function &function, const Aperture &aperture);

} // namespace libspirv::simulator
