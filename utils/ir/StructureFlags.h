#pragma once

#include <cstddef>
#include <span>

namespace libspirv::ir {

/// Intel's compiler puts fast-math flags on calls and phis that give a named structure of floats, and LLVM's reader refuses
/// those. This drops the flags in place. It leaves damaged bitcode for the reader to complain of.
void dropFlagsOfStructures(std::span<std::byte> bitcode);

} // namespace libspirv::ir
