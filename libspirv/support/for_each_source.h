// For a body with a second type: includes SOURCE_BODY once for each scalar type S in SOURCES, then forgets both.

#if SOURCES & CHAR
#define S char
#include SOURCE_BODY
#undef S
#endif

#if SOURCES & UCHAR
#define S uchar
#include SOURCE_BODY
#undef S
#endif

#if SOURCES & SHORT
#define S short
#include SOURCE_BODY
#undef S
#endif

#if SOURCES & USHORT
#define S ushort
#include SOURCE_BODY
#undef S
#endif

#if SOURCES & INT
#define S int
#include SOURCE_BODY
#undef S
#endif

#if SOURCES & UINT
#define S uint
#include SOURCE_BODY
#undef S
#endif

#if SOURCES & LONG
#define S long
#include SOURCE_BODY
#undef S
#endif

#if SOURCES & ULONG
#define S ulong
#include SOURCE_BODY
#undef S
#endif

#if SOURCES & HALF
#define S half
#include SOURCE_BODY
#undef S
#endif

#if SOURCES & FLOAT
#define S float
#include SOURCE_BODY
#undef S
#endif

#if SOURCES & DOUBLE
#define S double
#include SOURCE_BODY
#undef S
#endif

#undef SOURCES
#undef SOURCE_BODY
