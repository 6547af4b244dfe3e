#pragma once

#include "libspirv/support/types.h"

// For a feature that the GPU lacks, but that Intel's library lets a program be built with. Says so, and traps.
__attribute__((noreturn)) void unsupported(const global char *feature, int lowest_sm);
