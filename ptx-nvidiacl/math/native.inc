SPLIT_UNARY(__clc_native_tanh)
#if IS(T, HALF)
SPLIT_UNARY(__clc_native_exp2)
#endif
