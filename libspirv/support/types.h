// OpenCL C's types, and the vocabulary of bodies that are included once per type.

#pragma once

#include <opencl-c-base.h>

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define OVERLOAD __attribute__((overloadable))

#define CONCAT_EXPANDED(a, b) a##b
#define CONCAT(a, b) CONCAT_EXPANDED(a, b)
#define STRING_EXPANDED(a) #a
#define STRING(a) STRING_EXPANDED(a)

// C cannot overload on the result, so it joins the name, as in SPIR-V's own spelling: name_Rfloat4.
#define RETURNING(name, type) CONCAT(CONCAT(name, _R), type)

// Sets for TYPES and WIDTHS; see for_each_type.h.
#define CHAR 0x001
#define UCHAR 0x002
#define SHORT 0x004
#define USHORT 0x008
#define INT 0x010
#define UINT 0x020
#define LONG 0x040
#define ULONG 0x080
#define HALF 0x100
#define FLOAT 0x200
#define DOUBLE 0x400
#define SIGNED_INTEGERS (CHAR | SHORT | INT | LONG)
#define UNSIGNED_INTEGERS (UCHAR | USHORT | UINT | ULONG)
#define INTEGERS (SIGNED_INTEGERS | UNSIGNED_INTEGERS)
#define FLOATS (HALF | FLOAT | DOUBLE)
#define ALL_TYPES (INTEGERS | FLOATS)

#define WIDTH(n) (1 << (n))
#define SCALAR WIDTH(1)
#define VECTORS (WIDTH(2) | WIDTH(3) | WIDTH(4) | WIDTH(8) | WIDTH(16))
#define ALL_WIDTHS (SCALAR | VECTORS)

// One row per scalar type: its set, its size, and the signed and unsigned integers of that size.
#define ROW_char CHAR, 8, char, uchar
#define ROW_uchar UCHAR, 8, char, uchar
#define ROW_short SHORT, 16, short, ushort
#define ROW_ushort USHORT, 16, short, ushort
#define ROW_int INT, 32, int, uint
#define ROW_uint UINT, 32, int, uint
#define ROW_long LONG, 64, long, ulong
#define ROW_ulong ULONG, 64, long, ulong
#define ROW_half HALF, 16, short, ushort
#define ROW_float FLOAT, 32, int, uint
#define ROW_double DOUBLE, 64, long, ulong
#define APPLY(column, row) column(row)
#define SET_COLUMN(set, bits, signed_type, unsigned_type) set
#define BITS_COLUMN(set, bits, signed_type, unsigned_type) bits
#define SIGNED_COLUMN(set, bits, signed_type, unsigned_type) signed_type
#define UNSIGNED_COLUMN(set, bits, signed_type, unsigned_type) unsigned_type

// These work in #if too.
#define IS(type, types) (APPLY(SET_COLUMN, CONCAT(ROW_, type)) & (types))
#define BITS(type) APPLY(BITS_COLUMN, CONCAT(ROW_, type))

#define SIGNED(type) APPLY(SIGNED_COLUMN, CONCAT(ROW_, type))
#define UNSIGNED(type) APPLY(UNSIGNED_COLUMN, CONCAT(ROW_, type))

// The ends of a type's range, which for floating point are the infinities.
#define HIGHEST(type)                                                                                                  \
  (IS(type, FLOATS) ? (type)INFINITY : (type)(~0ul >> (64 - BITS(type) + !!IS(type, SIGNED_INTEGERS))))
#define LOWEST(type) (IS(type, FLOATS) ? (type) - INFINITY : (type)(IS(type, SIGNED_INTEGERS) ? -1 - HIGHEST(type) : 0))

// VECTOR(float, 4) is float4, and VECTOR(float, 1) is float.
#define VECTOR(type, n) CONCAT(type, CONCAT(SUFFIX_, n))
#define SUFFIX_1
#define SUFFIX_2 2
#define SUFFIX_3 3
#define SUFFIX_4 4
#define SUFFIX_8 8
#define SUFFIX_16 16

// In a body, T is the scalar type, N the width, and TN the two together.
#define TN VECTOR(T, N)

#define BIT_CAST(type, value) __builtin_astype(value, type)
