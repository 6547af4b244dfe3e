// Includes BODY once for each scalar type T in TYPES and each width N in WIDTHS, then forgets all three:
//
//     #define TYPES (HALF | FLOAT)
//     #define WIDTHS ALL_WIDTHS
//     #define BODY "generic/area/name.inc"
//     #include "libspirv/support/for_each_type.h"

#include "libspirv/support/types.h"

#if TYPES & CHAR
#define T char
#include "libspirv/support/for_each_width.h"
#endif

#if TYPES & UCHAR
#define T uchar
#include "libspirv/support/for_each_width.h"
#endif

#if TYPES & SHORT
#define T short
#include "libspirv/support/for_each_width.h"
#endif

#if TYPES & USHORT
#define T ushort
#include "libspirv/support/for_each_width.h"
#endif

#if TYPES & INT
#define T int
#include "libspirv/support/for_each_width.h"
#endif

#if TYPES & UINT
#define T uint
#include "libspirv/support/for_each_width.h"
#endif

#if TYPES & LONG
#define T long
#include "libspirv/support/for_each_width.h"
#endif

#if TYPES & ULONG
#define T ulong
#include "libspirv/support/for_each_width.h"
#endif

#if TYPES & HALF
#define T half
#include "libspirv/support/for_each_width.h"
#endif

#if TYPES & FLOAT
#define T float
#include "libspirv/support/for_each_width.h"
#endif

#if TYPES & DOUBLE
#define T double
#include "libspirv/support/for_each_width.h"
#endif

#undef TYPES
#undef WIDTHS
#undef BODY
