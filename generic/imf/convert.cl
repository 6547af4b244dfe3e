// Conversions with a rounding mode in their name, such as __imf_float2int_rd, and those that only move bits. A ushort
// holds a bfloat16.

#include "generic/imf/names.h"
#include "libspirv/target/ieee.h"

enum { BFLOAT_NAN = 0x7FFF };

float __imf_half2float(half x) { return target_ieee_widen(x); }
float __imf_bfloat162float(ushort x) { return as_float((uint)x << 16); }

// From the bits of a float that is not a NaN.
static ushort rounded_to_bfloat(uint bits, rounding mode) {
  if (mode == TO_NEAREST_EVEN)
    return (bits + 0x7FFF + (bits >> 16 & 1)) >> 16;
  const bool grows = mode == ((int)bits < 0 ? DOWNWARD : UPWARD);
  return (bits + (grows ? 0xFFFF : 0)) >> 16;
}

#define CONVERSION(name, mode, From, To)                                                                               \
  To name(From x) { return RETURNING(target_ieee_convert, To)(x, mode); }
#define TO_BFLOAT(name, mode, From)                                                                                    \
  ushort name(From x) { return to_bfloat(x, mode); }
#define FROM_BFLOAT(name, mode, To)                                                                                    \
  To name(ushort x) { return RETURNING(from_bfloat, To)(x, mode); }

#define TYPES (IEEE_TYPES & ~HALF)
#define WIDTHS SCALAR
#define BODY "generic/imf/convert.inc"
#include "libspirv/support/for_each_type.h"

// clang-format off
IN_EVERY_MODE(FROM_BFLOAT, __imf_bfloat162short_rn, __imf_bfloat162short_rz, __imf_bfloat162short_ru, __imf_bfloat162short_rd, short)
IN_EVERY_MODE(FROM_BFLOAT, __imf_bfloat162ushort_rn, __imf_bfloat162ushort_rz, __imf_bfloat162ushort_ru, __imf_bfloat162ushort_rd, ushort)
IN_EVERY_MODE(FROM_BFLOAT, __imf_bfloat162int_rn, __imf_bfloat162int_rz, __imf_bfloat162int_ru, __imf_bfloat162int_rd, int)
IN_EVERY_MODE(FROM_BFLOAT, __imf_bfloat162uint_rn, __imf_bfloat162uint_rz, __imf_bfloat162uint_ru, __imf_bfloat162uint_rd, uint)
IN_EVERY_MODE(FROM_BFLOAT, __imf_bfloat162ll_rn, __imf_bfloat162ll_rz, __imf_bfloat162ll_ru, __imf_bfloat162ll_rd, long)
IN_EVERY_MODE(FROM_BFLOAT, __imf_bfloat162ull_rn, __imf_bfloat162ull_rz, __imf_bfloat162ull_ru, __imf_bfloat162ull_rd, ulong)

IN_EVERY_MODE(TO_BFLOAT, __imf_short2bfloat16_rn, __imf_short2bfloat16_rz, __imf_short2bfloat16_ru, __imf_short2bfloat16_rd, short)
IN_EVERY_MODE(TO_BFLOAT, __imf_ushort2bfloat16_rn, __imf_ushort2bfloat16_rz, __imf_ushort2bfloat16_ru, __imf_ushort2bfloat16_rd, ushort)
IN_EVERY_MODE(TO_BFLOAT, __imf_int2bfloat16_rn, __imf_int2bfloat16_rz, __imf_int2bfloat16_ru, __imf_int2bfloat16_rd, int)
IN_EVERY_MODE(TO_BFLOAT, __imf_uint2bfloat16_rn, __imf_uint2bfloat16_rz, __imf_uint2bfloat16_ru, __imf_uint2bfloat16_rd, uint)
IN_EVERY_MODE(TO_BFLOAT, __imf_ll2bfloat16_rn, __imf_ll2bfloat16_rz, __imf_ll2bfloat16_ru, __imf_ll2bfloat16_rd, long)
IN_EVERY_MODE(TO_BFLOAT, __imf_ull2bfloat16_rn, __imf_ull2bfloat16_rz, __imf_ull2bfloat16_ru, __imf_ull2bfloat16_rd, ulong)
IN_EVERY_MODE(TO_BFLOAT, __imf_float2bfloat16_rn, __imf_float2bfloat16_rz, __imf_float2bfloat16_ru, __imf_float2bfloat16_rd, float)

IN_EVERY_MODE(CONVERSION, __imf_half2short_rn, __imf_half2short_rz, __imf_half2short_ru, __imf_half2short_rd, half, short)
IN_EVERY_MODE(CONVERSION, __imf_half2ushort_rn, __imf_half2ushort_rz, __imf_half2ushort_ru, __imf_half2ushort_rd, half, ushort)
IN_EVERY_MODE(CONVERSION, __imf_half2int_rn, __imf_half2int_rz, __imf_half2int_ru, __imf_half2int_rd, half, int)
IN_EVERY_MODE(CONVERSION, __imf_half2uint_rn, __imf_half2uint_rz, __imf_half2uint_ru, __imf_half2uint_rd, half, uint)
IN_EVERY_MODE(CONVERSION, __imf_half2ll_rn, __imf_half2ll_rz, __imf_half2ll_ru, __imf_half2ll_rd, half, long)
IN_EVERY_MODE(CONVERSION, __imf_half2ull_rn, __imf_half2ull_rz, __imf_half2ull_ru, __imf_half2ull_rd, half, ulong)

IN_EVERY_MODE(CONVERSION, __imf_short2half_rn, __imf_short2half_rz, __imf_short2half_ru, __imf_short2half_rd, short, half)
IN_EVERY_MODE(CONVERSION, __imf_ushort2half_rn, __imf_ushort2half_rz, __imf_ushort2half_ru, __imf_ushort2half_rd, ushort, half)
IN_EVERY_MODE(CONVERSION, __imf_int2half_rn, __imf_int2half_rz, __imf_int2half_ru, __imf_int2half_rd, int, half)
IN_EVERY_MODE(CONVERSION, __imf_uint2half_rn, __imf_uint2half_rz, __imf_uint2half_ru, __imf_uint2half_rd, uint, half)
IN_EVERY_MODE(CONVERSION, __imf_ll2half_rn, __imf_ll2half_rz, __imf_ll2half_ru, __imf_ll2half_rd, long, half)
IN_EVERY_MODE(CONVERSION, __imf_ull2half_rn, __imf_ull2half_rz, __imf_ull2half_ru, __imf_ull2half_rd, ulong, half)
IN_EVERY_MODE(CONVERSION, __imf_float2half_rn, __imf_float2half_rz, __imf_float2half_ru, __imf_float2half_rd, float, half)

IN_EVERY_MODE(CONVERSION, __imf_float2int_rn, __imf_float2int_rz, __imf_float2int_ru, __imf_float2int_rd, float, int)
IN_EVERY_MODE(CONVERSION, __imf_float2uint_rn, __imf_float2uint_rz, __imf_float2uint_ru, __imf_float2uint_rd, float, uint)
IN_EVERY_MODE(CONVERSION, __imf_float2ll_rn, __imf_float2ll_rz, __imf_float2ll_ru, __imf_float2ll_rd, float, long)
IN_EVERY_MODE(CONVERSION, __imf_float2ull_rn, __imf_float2ull_rz, __imf_float2ull_ru, __imf_float2ull_rd, float, ulong)

IN_EVERY_MODE(CONVERSION, __imf_int2float_rn, __imf_int2float_rz, __imf_int2float_ru, __imf_int2float_rd, int, float)
IN_EVERY_MODE(CONVERSION, __imf_uint2float_rn, __imf_uint2float_rz, __imf_uint2float_ru, __imf_uint2float_rd, uint, float)
IN_EVERY_MODE(CONVERSION, __imf_ll2float_rn, __imf_ll2float_rz, __imf_ll2float_ru, __imf_ll2float_rd, long, float)
IN_EVERY_MODE(CONVERSION, __imf_ull2float_rn, __imf_ull2float_rz, __imf_ull2float_ru, __imf_ull2float_rd, ulong, float)
IN_EVERY_MODE(CONVERSION, __imf_double2float_rn, __imf_double2float_rz, __imf_double2float_ru, __imf_double2float_rd, double, float)

IN_EVERY_MODE(CONVERSION, __imf_double2int_rn, __imf_double2int_rz, __imf_double2int_ru, __imf_double2int_rd, double, int)
IN_EVERY_MODE(CONVERSION, __imf_double2uint_rn, __imf_double2uint_rz, __imf_double2uint_ru, __imf_double2uint_rd, double, uint)
IN_EVERY_MODE(CONVERSION, __imf_double2ll_rn, __imf_double2ll_rz, __imf_double2ll_ru, __imf_double2ll_rd, double, long)
IN_EVERY_MODE(CONVERSION, __imf_double2ull_rn, __imf_double2ull_rz, __imf_double2ull_ru, __imf_double2ull_rd, double, ulong)

IN_EVERY_MODE(CONVERSION, __imf_ll2double_rn, __imf_ll2double_rz, __imf_ll2double_ru, __imf_ll2double_rd, long, double)
IN_EVERY_MODE(CONVERSION, __imf_ull2double_rn, __imf_ull2double_rz, __imf_ull2double_ru, __imf_ull2double_rd, ulong, double)
// clang-format on

half __imf_double2half(double x) { return target_ieee_convert_Rhalf(x, TO_NEAREST_EVEN); }
ushort __imf_float2bfloat16(float x) { return to_bfloat(x, TO_NEAREST_EVEN); }
ushort __imf_double2bfloat16(double x) { return to_bfloat(x, TO_NEAREST_EVEN); }
double __imf_int2double_rn(int x) { return x; }
double __imf_uint2double_rn(uint x) { return x; }

int __imf_float_as_int(float x) { return as_int(x); }
uint __imf_float_as_uint(float x) { return as_uint(x); }
float __imf_int_as_float(int x) { return as_float(x); }
float __imf_uint_as_float(uint x) { return as_float(x); }
long __imf_double_as_longlong(double x) { return as_long(x); }
double __imf_longlong_as_double(long x) { return as_double(x); }
int __imf_double2hiint(double x) { return as_int2(x).hi; }
int __imf_double2loint(double x) { return as_int2(x).lo; }
double __imf_hiloint2double(int high, int low) { return as_double((int2)(low, high)); }
short __imf_half_as_short(half x) { return as_short(x); }
ushort __imf_half_as_ushort(half x) { return as_ushort(x); }
half __imf_short_as_half(short x) { return as_half(x); }
half __imf_ushort_as_half(ushort x) { return as_half(x); }
short __imf_bfloat16_as_short(ushort x) { return x; }
ushort __imf_bfloat16_as_ushort(ushort x) { return x; }
ushort __imf_short_as_bfloat16(short x) { return x; }
ushort __imf_ushort_as_bfloat16(ushort x) { return x; }
