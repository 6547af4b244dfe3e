#include "libspirv/target/pointer.h"

bool target_is_local(const void *p) { return __builtin_amdgcn_is_shared(p); }
bool target_is_private(const void *p) { return __builtin_amdgcn_is_private(p); }
bool target_is_global(const void *p) { return !target_is_local(p) && !target_is_private(p); }
