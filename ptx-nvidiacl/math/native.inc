SPLIT(__clc_native_tanh)
#if IS(T, HALF)
SPLIT(__clc_native_exp2)
#endif
