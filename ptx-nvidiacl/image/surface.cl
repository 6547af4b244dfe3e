// Unsampled images are CUDA surface objects. Their instructions move raw bytes and take x in bytes.
//
// SYCL leaves an access outside the image undefined. It clamps here, as programs written for DPC++ have found it to.

#include "libspirv/target/image.h"
#include "ptx-nvidiacl/image/operands.h"

// {.vec}.dtype of the texel, such as ".v4.b8".
#define FORMAT CONCAT(VEC_, N) ".b" STRING(BITS(T))
#define VEC_1 ""
#define VEC_2 ".v2"
#define VEC_4 ".v4"

// Operands %0 to %3 are always the channels, of which the instruction names the first N.
#define TEXEL CONCAT(TEXEL_, N)
#define TEXEL_1 "{%0}"
#define TEXEL_2 "{%0, %1}"
#define TEXEL_4 "{%0, %1, %2, %3}"

#define TYPES CHANNEL_TYPES
#define WIDTHS CHANNEL_COUNTS
#define BODY "ptx-nvidiacl/image/surface.inc"
#include "libspirv/support/for_each_type.h"

// suq.query.b32 d, [a]; txq.tquery.b32 d, [a]; PTX 3.1, sm_20
// For suq.depth, ptxas 12.6 refers to a symbol that keeps the module from loading. Later ones make of it what all make of
// txq.depth.
// Workaround: suq-depth.
int3 target_image_size(ulong image, image_geometry) {
  int width, height, depth;
  __asm__("suq.width.b32 %0, [%1];" : "=r"(width) : "l"(image), READS_IMAGE);
  __asm__("suq.height.b32 %0, [%1];" : "=r"(height) : "l"(image), READS_IMAGE);
  __asm__("txq.depth.b32 %0, [%1];" : "=r"(depth) : "l"(image), READS_IMAGE);
  return (int3)(width, height, depth);
}
