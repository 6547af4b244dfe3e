// The conversions from S to TN, which their names spell RESULT.

#define CONVERSION(name, suffix, mode, saturate)                                                                       \
  OVERLOAD TN CONCAT(RETURNING(name, RESULT), suffix)(VECTOR(S, N) x) {                                                \
    return RETURNING(convert, TN)(x, mode, saturate);                                                                  \
  }

#define IN_EVERY_MODE(name, sat, saturate)                                                                             \
  CONVERSION(name, sat, DEFAULT_ROUNDING(T), saturate)                                                                 \
  CONVERSION(name, sat##_rte, TO_NEAREST_EVEN, saturate)                                                               \
  CONVERSION(name, sat##_rtz, TOWARD_ZERO, saturate)                                                                   \
  CONVERSION(name, sat##_rtp, UPWARD, saturate)                                                                        \
  CONVERSION(name, sat##_rtn, DOWNWARD, saturate)

#if IS(T, FLOATS) && IS(S, FLOATS)
IN_EVERY_MODE(__spirv_FConvert, , false)
#elif IS(T, FLOATS) && IS(S, SIGNED_INTEGERS)
IN_EVERY_MODE(__spirv_ConvertSToF, , false)
#elif IS(T, FLOATS)
IN_EVERY_MODE(__spirv_ConvertUToF, , false)

#elif IS(S, FLOATS) && IS(T, SIGNED_INTEGERS)
IN_EVERY_MODE(__spirv_ConvertFToS, , false)
IN_EVERY_MODE(__spirv_ConvertFToS, _sat, true)
#elif IS(S, FLOATS)
IN_EVERY_MODE(__spirv_ConvertFToU, , false)
IN_EVERY_MODE(__spirv_ConvertFToU, _sat, true)

#elif IS(T, SIGNED_INTEGERS)
CONVERSION(__spirv_SConvert, , TOWARD_ZERO, false)
CONVERSION(__spirv_SConvert, _sat, TOWARD_ZERO, true)
#if IS(S, UNSIGNED_INTEGERS)
CONVERSION(__spirv_SatConvertUToS, , TOWARD_ZERO, true)
#endif
#else
CONVERSION(__spirv_UConvert, , TOWARD_ZERO, false)
CONVERSION(__spirv_UConvert, _sat, TOWARD_ZERO, true)
#if IS(S, SIGNED_INTEGERS)
CONVERSION(__spirv_SatConvertSToU, , TOWARD_ZERO, true)
#endif
#endif

#undef RESULT
