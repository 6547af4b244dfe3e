// Unused operands, which tell the compiler what the asm of an image instruction depends on.

#pragma once

// Before LLVM 21 the back end cannot match a memory operand that is only a register.
// Workaround: register-operand.
static const global char any_memory = 0;
static const constant char constant_memory = 0;

// Plain asm that names no memory would be merged across a store to the same texel. With this it is a read, which can
// still be dropped or merged, as asm with a memory clobber cannot.
#define READS_MEMORY "m"(any_memory)

// For what does not change during a kernel. The optimiser takes that for no read at all. The back end takes it for one,
// and before LLVM 21 would otherwise hoist the asm above the test that guards its handle.
#define READS_IMAGE "m"(constant_memory)
