// OpenCL's integer functions.

#include "libspirv/support/vector.h"
#include "libspirv/target/optional.h"

// Holds any product of two T, with a third added.
#define WIDE CONCAT(WIDE_, T)
#define WIDE_char short
#define WIDE_uchar ushort
#define WIDE_short int
#define WIDE_ushort uint
#define WIDE_int long
#define WIDE_uint ulong
#define WIDE_long __int128
#define WIDE_ulong unsigned __int128

#define TYPES INTEGERS
#define WIDTHS ALL_WIDTHS
#define BODY "generic/integer/integer.inc"
#include "libspirv/support/for_each_type.h"
