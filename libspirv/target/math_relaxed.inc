// The functions that fast math approximates. A target defines the exact one as target_NAME, and generic/math the builtin.

UNARY(acosh)
UNARY(asinh)
UNARY(atanh)
UNARY(cbrt)
UNARY(cosh)
UNARY(cospi)
UNARY(sinh)
UNARY(sinpi)
UNARY(tanh)
BINARY(pown, int)
BINARY(rootn, int)
