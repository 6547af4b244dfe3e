#pragma once

#include "libspirv/support/types.h"

bool target_is_global(const void *p);
bool target_is_local(const void *p);
bool target_is_private(const void *p);
