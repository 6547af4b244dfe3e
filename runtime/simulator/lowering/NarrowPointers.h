#pragma once

#include <cstdint>

namespace llvm {
class Function;
} // namespace llvm

namespace libspirv::simulator {

/// AMD's local and private pointers have 32 bits, and the offsets into structures that hold them are already fixed.
/// This lets them be whole host addresses in registers, while in memory and as integers they are the low half of one.
/// `base` is the high half of all such addresses.
void widenNarrowPointers(llvm::Function &function, uint64_t base);

} // namespace libspirv::simulator
