#pragma once

#include "libspirv/support/types.h"

// Starts to copy one naturally aligned element of `size` bytes. Returns false, having done nothing, where the GPU
// cannot do that in the background.
bool target_try_copy_async(local void *to, const global void *from, uint size);

// Waits for the copies that this work-item has started.
void target_wait_for_copies(void);

// A hint that this work-item will soon read `size` bytes.
void target_prefetch(const global void *p, size_t size);
