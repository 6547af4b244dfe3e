// Each operation is the instruction that it should be, with its geometry and channels, on each generation.
//
// REQUIRES: amd
// RUN: %{compile-amd} %{gfx1030} %s | FileCheck %s --check-prefixes=CHECK,RDNA
// RUN: %{compile-amd} %{gfx1100} %s | FileCheck %s --check-prefixes=CHECK,RDNA
// RUN: %{compile-amd} %{gfx1201} %s | FileCheck %s --check-prefixes=CHECK,RDNA
// RUN: %{compile-amd} %{gfx90a} -DNO_MIPMAPS %s | FileCheck %s --check-prefixes=CHECK,CDNA

// Where the hardware is lacking, a message names the feature and the GPU: when building, or else when running.
// RUN: not %{compile-amd} %{gfx90a} %s 2>&1 | FileCheck %s --check-prefix=REFUSED -DGPU='gfx90a has'
// RUN: not %{compile-amd} %{gfx942} %s 2>&1 | FileCheck %s --check-prefix=REFUSED -DGPU='gfx942 and gfx950 have'
// REFUSED: error: {{.*}}libspirv: [[GPU]] no instructions for sampling mipmaps or gathering
// RUN: %{compile-amd} %{gfx942} -DNO_MIPMAPS %s | FileCheck %s --check-prefix=TRAPS --implicit-check-not='image_'
// RUN: %{compile-amd} %{gfx942} -DNO_MIPMAPS -O0 %s | FileCheck %s --check-prefix=TEXT
// TRAPS: s_trap 2
// TEXT: has no instructions for %s

#include "libspirv/image.h"
#include "test/Inputs/builtins.h"

using Color = GLOBAL libspirv_f32x4;

// CHECK-LABEL: {{^}}copy:
// RDNA: image_load {{.*}} dmask:0x3 dim:SQ_RSRC_IMG_2D_ARRAY
// RDNA: image_store {{.*}} dim:SQ_RSRC_IMG_3D
// CDNA: image_load {{.*}} dmask:0x3 unorm da
// CDNA: image_store {{.*}} dmask:0x3 unorm{{$}}
KERNEL copy(libspirv_surface from, libspirv_surface to, int x, int y, int z) {
  libspirv_store_i16(to, LIBSPIRV_3D, 2, x, y, z, libspirv_load_i16(from, LIBSPIRV_2D_ARRAY, 2, x, y, z));
}

// CHECK-LABEL: {{^}}fetch:
// CHECK-DAG: buffer_load_format_xyzw {{.*}} idxen
// CHECK-DAG: image_load {{.*}} dmask:0xf
KERNEL fetch(Color *out, libspirv_texture image, int x) { *out = libspirv_fetch_f32(image, LIBSPIRV_1D, x, 0, 0); }

// CHECK-LABEL: {{^}}sample:
// RDNA: image_sample_lz {{.*}} dmask:0x4 dim:SQ_RSRC_IMG_2D{{$}}
// CDNA: image_sample {{.*}} dmask:0x4{{$}}
KERNEL sample(GLOBAL float *out, libspirv_texture image, float x, float y) {
  *out = libspirv_sample_f32(image, LIBSPIRV_2D, x, y, 0).z;
}

// CHECK-LABEL: {{^}}cube:
// CHECK: v_cubema_f32
// RDNA:  image_sample_lz {{.*}} dim:SQ_RSRC_IMG_CUBE
// CDNA:  image_sample {{.*}} da
KERNEL cube(Color *out, libspirv_texture image, float x, float y, float z) {
  *out = libspirv_sample_f32(image, LIBSPIRV_CUBE, x, y, z);
}

#ifndef NO_MIPMAPS
// RDNA-LABEL: {{^}}mipmaps:
// RDNA-DAG: image_sample_l {{.*}} dim:SQ_RSRC_IMG_3D
// RDNA-DAG: image_sample_d {{.*}} dim:SQ_RSRC_IMG_1D
// RDNA-DAG: image_gather4_lz {{.*}} dmask:0x4 dim:SQ_RSRC_IMG_2D
KERNEL mipmaps(Color *out, libspirv_texture image, float x, float y, float z) {
  out[0] = libspirv_sample_level_f32(image, LIBSPIRV_3D, x, y, z, x);
  out[1] = libspirv_sample_gradient_f32(image, LIBSPIRV_1D, x, 0, 0, out[3], out[4]);
  out[2] = libspirv_gather_f32(image, x, y, 2);
}
#endif
