// Includes SPACE_BODY once for each address SPACE that can be written to, the generic one first, then forgets it.

#include "libspirv/target/abi.h"

#define SPACE generic
#include SPACE_BODY
#undef SPACE

#define SPACE global
#include SPACE_BODY
#undef SPACE

#define SPACE local
#include SPACE_BODY
#undef SPACE

#if HAS_PRIVATE_POINTERS
#define SPACE __private
#include SPACE_BODY
#undef SPACE
#endif

#undef SPACE_BODY
