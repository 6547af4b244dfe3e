#include "libspirv/target/copy.h"

// The loads into LDS that some GPUs have cannot scatter, so every copy is an ordinary load and store.
bool target_try_copy_async(local void *, const global void *, uint) { return false; }

void target_wait_for_copies(void) {}

// No GPU that we serve can prefetch from an address that differs from lane to lane.
void target_prefetch(const global void *, size_t) {}
