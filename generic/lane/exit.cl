// Apart from gpu.cl, because a SPIR-V kernel can end only by returning.

#include "libspirv/gpu.h"
#include "libspirv/target/lane.h"

void __gpu_exit(void) { target_exit(); }
