#pragma once

#include "libspirv/support/types.h"

// For what cannot work, but what Intel's library lets a program be built with. Says so, with the GPU's name, and traps.
__attribute__((noreturn)) void unsupported(const global char *message);
