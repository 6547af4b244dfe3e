// NVIDIA's group of libspirv/target/optional.h, for any other target.

#include "libspirv/target/optional.h"

bool target_try_reduce(ulong, operator_kind, bool, uint *) { return false; }
bool target_try_match(ulong, ulong, bool, ulong *) { return false; }
uint target_if_found(bool found, uint word, uint otherwise) { return found ? word : otherwise; }
bool target_try_sync_group_and_vote(bool, bool *) { return false; }

// AMD's loads into LDS cannot scatter, and its prefetch cannot take an address that differs from lane to lane.
bool target_try_copy_async(local void *, const global void *, uint) { return false; }
void target_wait_for_copies(void) {}
void target_prefetch(const global void *, size_t) {}

bool target_try_bfloat(bfloat_operation, ushort *, ushort, ushort) { return false; }
bool target_try_bfloat_pair(bfloat_operation, uint *, uint, uint) { return false; }
bool target_try_fast_tanh(float *) { return false; }

bool target_try_logic(uint *, uint, uint, uchar) { return false; }
bool target_try_choose_shorts(uint *, uint, bool, bool, bool *, bool *) { return false; }
bool target_negates_shorts(void) { return true; }

#define TYPES BFLOAT_SOURCES
#define WIDTHS SCALAR
#define BODY "generic/without/nvidia_instructions.inc"
#include "libspirv/support/for_each_type.h"
