#include "libspirv/target/cuda_math.h"
#include "ptx-nvidiacl/libdevice.h"

#define WRAP(attribute, Result, name, parameters, ...)                                                                 \
  attribute Result LIBDEVICE(name) parameters;                                                                         \
  OVERLOAD Result target_cuda_##name parameters { return LIBDEVICE(name)(__VA_ARGS__); }
#define OF_VALUES(...) WRAP(__attribute__((const)), __VA_ARGS__)
#define OF_POINTERS(...) WRAP(, __VA_ARGS__)
#define FROM_LIBDEVICE(builtin, name, ...)                                                                             \
  __attribute__((const)) T LIBDEVICE(name) PARAMETERS(__VA_ARGS__);                                                    \
  OVERLOAD FORWARD(target_cuda_##name, LIBDEVICE(name), __VA_ARGS__)

#define TYPES (FLOAT | DOUBLE)
#define WIDTHS SCALAR
#define BODY "ptx-nvidiacl/math/cuda.inc"
#include "libspirv/support/for_each_type.h"

// rcp.approx.ftz.f64 d, a; PTX 2.1
double target_rough_recip(double x) {
  __asm__("rcp.approx.ftz.f64 %0, %1;" : "=d"(x) : "d"(x));
  return x;
}
