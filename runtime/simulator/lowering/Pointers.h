// What keeps the host's memory and the device's apart in a kernel's code.

#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace llvm {
class Function;
class Module;
class Use;
class Value;
} // namespace llvm

namespace libspirv::simulator {

struct ArgumentPlace {
  size_t argument, offset;
};

/// Whether its user accesses the memory that this operand points to.
bool isAddress(const llvm::Use &use);

/// Whether the pointer is known to be into a private variable, a parameter, or the simulator's own registers.
bool isPrivate(const llvm::Value *pointer);

/// The pointers among the kernel's arguments that it may use.
std::vector<ArgumentPlace> pointersOf(const llvm::Function &kernel);

/// Has each access undo `hidden`.
void revealAddresses(llvm::Function &function);

/// Defines `name` as an array with the address and the size of each variable and constant. Returns their number.
size_t listVariables(llvm::Module &module, const std::string &name);

} // namespace libspirv::simulator
