// The functions of our public headers are plain C, so their type joins their name: TYPED(f) is f_u32 for a uint.

#pragma once

#include "libspirv/support/types.h"

#define TYPED(name) CONCAT(name, CONCAT(C_SUFFIX_, T))
#define C_SUFFIX_char _i8
#define C_SUFFIX_uchar _u8
#define C_SUFFIX_short _i16
#define C_SUFFIX_ushort _u16
#define C_SUFFIX_int _i32
#define C_SUFFIX_uint _u32
#define C_SUFFIX_ulong _u64
#define C_SUFFIX_half _f16
#define C_SUFFIX_float _f32
#define C_SUFFIX_double _f64
