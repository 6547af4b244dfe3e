// The inner loop of for_each_type.h.

#if WIDTHS & WIDTH(1)
#define N 1
#include BODY
#undef N
#endif

#if WIDTHS & WIDTH(2)
#define N 2
#include BODY
#undef N
#endif

#if WIDTHS & WIDTH(3)
#define N 3
#include BODY
#undef N
#endif

#if WIDTHS & WIDTH(4)
#define N 4
#include BODY
#undef N
#endif

#if WIDTHS & WIDTH(8)
#define N 8
#include BODY
#undef N
#endif

#if WIDTHS & WIDTH(16)
#define N 16
#include BODY
#undef N
#endif

#undef T
