// The image accessors of SYCL 1.2.1. DPC++ makes an array of images an image with one more dimension.

#include "generic/image/coordinates.h"
#include "libspirv/target/opaque.h"

#define TAG(prefix, access) CONCAT(CONCAT(prefix, DIMENSIONS), d_##access)
#define READABLE struct TAG(ocl_image, ro)
#define WRITABLE struct TAG(ocl_image, wo)
#define SAMPLED_TAG TAG(__spirv_SampledImage__image, ro)

// A coordinate in three dimensions has four elements.
#define COORDINATE(type) VECTOR(type, CONCAT(ELEMENTS_, DIMENSIONS))
#define ELEMENTS_1 1
#define ELEMENTS_2 2
#define ELEMENTS_3 4

#define DIMENSIONS 1
#include "generic/image/accessor_dimension.inc"
#define DIMENSIONS 2
#include "generic/image/accessor_dimension.inc"
#define DIMENSIONS 3
#include "generic/image/accessor_dimension.inc"
