#pragma once

#include "libspirv/support/types.h"

// Which address space a generic pointer points into. The back end folds these where it sees the origin.
bool target_is_global(const void *p);
bool target_is_local(const void *p);
bool target_is_private(const void *p);
