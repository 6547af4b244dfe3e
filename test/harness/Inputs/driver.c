// A stand-in for libcuda with an sm_90 GPU whose kernels do nothing. It assembles the PTX that it is given, fails the
// call that $FAIL names, and refuses what the driver API's documentation forbids. It shows that the back end's calls
// fit together and are checked, and no more.

#include <cuda.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static thread_local bool has_context;

static CUresult result(const char *function) {
  const char *failing = getenv("FAIL");
  fprintf(stderr, "driver: %s\n", function);
  if (!has_context && strncmp(function, "cuDevice", 8) && strcmp(function, "cuInit"))
    return CUDA_ERROR_INVALID_CONTEXT;
  return failing && !strncmp(function, failing, strlen(failing)) ? CUDA_ERROR_UNKNOWN : CUDA_SUCCESS;
}

#define DOES(effect)                                                                                                   \
  {                                                                                                                    \
    effect;                                                                                                            \
    return result(__func__);                                                                                           \
  }

#define REQUIRE(condition)                                                                                             \
  if (!(condition))                                                                                                    \
  return fprintf(stderr, "refused: %s: %s\n", __func__, #condition), CUDA_ERROR_INVALID_VALUE

struct CUfunc_st {
  int dynamic_shared_limit;
  char name[];
};

/// Texels are kept, so that what is copied in comes back.
struct CUarray_st {
  CUDA_ARRAY3D_DESCRIPTOR shape;
  size_t row, rows, slices;
  char texels[];
};

struct CUmipmappedArray_st {
  unsigned count;
  CUarray levels[16];
};

static char variable[64];
static unsigned long long last_object;

CUresult cuGetErrorName(CUresult error, const char **name) {
  *name = error == CUDA_ERROR_UNKNOWN ? "CUDA_ERROR_UNKNOWN" : "CUDA_ERROR_INVALID_VALUE";
  return CUDA_SUCCESS;
}

CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute which, CUdevice) {
  *value = which == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR            ? 9
           : which == CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT              ? 132
           : which == CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN ? 232448
                                                                            : 0;
  return result(__func__);
}

CUresult cuModuleLoadDataEx(CUmodule *module, const void *image, unsigned count, CUjit_option *options, void **values) {
  const bool is_fatbin = !memcmp(image, "\x50\xED\x55\xBA", 4);
  if (is_fatbin)
    fputs("loaded: a fatbin\n", stderr);
  if (is_fatbin || *(const char *)image == 0x7F)
    return result(__func__);
  FILE *ptxas = popen("ptxas -O0 --gpu-name sm_90 -o /dev/null -", "w");
  fputs(image, ptxas);
  return pclose(ptxas) ? CUDA_ERROR_INVALID_PTX : result(__func__);
}

CUresult cuModuleGetFunction(CUfunction *function, CUmodule, const char *name) {
  *function = malloc(sizeof **function + strlen(name) + 1);
  (*function)->dynamic_shared_limit = 48 * 1024;
  strcpy((*function)->name, name);
  return result(__func__);
}

/// The kernels that are launched with an offset have one parameter beside it.
static CUresult launch(const char *call, CUfunction function, const unsigned *shape, unsigned shared,
                       void **arguments) {
  REQUIRE(shape[3] * shape[4] * shape[5] <= 1024 && shared <= function->dynamic_shared_limit);
  fprintf(stderr, "launched: %s, %ux%ux%u of %ux%ux%u, %u bytes", function->name, shape[0], shape[1], shape[2],
          shape[3], shape[4], shape[5], shared);
  if (strstr(function->name, "_with_offset")) {
    const unsigned *offset = arguments[1];
    fprintf(stderr, ", from %u,%u,%u", offset[0], offset[1], offset[2]);
  }
  fputs("\n", stderr);
  return result(call);
}

static CUarray new_array(CUDA_ARRAY3D_DESCRIPTOR shape, unsigned level) {
  const size_t channel = shape.Format == CU_AD_FORMAT_HALF    ? 2
                         : shape.Format == CU_AD_FORMAT_FLOAT ? 4
                                                              : 1 << (shape.Format % 8 - (shape.Format < 8));
  const bool is_layered = shape.Flags & (CUDA_ARRAY3D_LAYERED | CUDA_ARRAY3D_CUBEMAP);
  const size_t row = (shape.Width >> level ?: 1) * shape.NumChannels * channel, rows = shape.Height >> level ?: 1;
  const size_t slices = shape.Depth >> (is_layered ? 0 : level) ?: 1;
  CUarray array = calloc(sizeof *array + row * rows * slices, 1);
  *array = (struct CUarray_st){shape, row, rows, slices};
  return array;
}

CUresult cuArray3DCreate(CUarray *array, const CUDA_ARRAY3D_DESCRIPTOR *shape) {
  REQUIRE(shape->Width != 0 && shape->NumChannels != 3);
  REQUIRE(shape->Height != 0 || shape->Depth == 0 || shape->Flags & CUDA_ARRAY3D_LAYERED);
  REQUIRE(!(shape->Flags & CUDA_ARRAY3D_CUBEMAP) || (shape->Width == shape->Height && shape->Depth == 6));
  REQUIRE(!(shape->Flags & CUDA_ARRAY3D_TEXTURE_GATHER) || (shape->Height != 0 && shape->Depth == 0));
  *array = new_array(*shape, 0);
  return result(__func__);
}

CUresult cuMipmappedArrayCreate(CUmipmappedArray *mipmap, const CUDA_ARRAY3D_DESCRIPTOR *shape, unsigned count) {
  *mipmap = calloc(sizeof **mipmap, 1);
  for (; (*mipmap)->count < count; ++(*mipmap)->count)
    (*mipmap)->levels[(*mipmap)->count] = new_array(*shape, (*mipmap)->count);
  return result(__func__);
}

/// One row of one end of a copy, or null if that is not within it.
static char *row_of(const CUDA_MEMCPY3D *copy, bool is_source, size_t y, size_t z) {
  const size_t x = is_source ? copy->srcXInBytes : copy->dstXInBytes, end = x + copy->WidthInBytes;
  y += is_source ? copy->srcY : copy->dstY;
  z += is_source ? copy->srcZ : copy->dstZ;
  if ((is_source ? copy->srcMemoryType : copy->dstMemoryType) == CU_MEMORYTYPE_ARRAY) {
    CUarray array = is_source ? copy->srcArray : copy->dstArray;
    return end <= array->row && y < array->rows && z < array->slices
               ? &array->texels[(z * array->rows + y) * array->row + x]
               : nullptr;
  }
  const size_t pitch = is_source ? copy->srcPitch : copy->dstPitch,
               rows = is_source ? copy->srcHeight : copy->dstHeight;
  return end <= pitch && y < rows ? (char *)(is_source ? copy->srcDevice : copy->dstDevice) + (z * rows + y) * pitch + x
                                  : nullptr;
}

CUresult cuMemcpy3D(const CUDA_MEMCPY3D *copy) {
  for (size_t z = 0; z < copy->Depth; ++z)
    for (size_t y = 0; y < copy->Height; ++y) {
      REQUIRE(row_of(copy, false, y, z) && row_of(copy, true, y, z));
      memcpy(row_of(copy, false, y, z), row_of(copy, true, y, z), copy->WidthInBytes);
    }
  return result(__func__);
}

CUresult cuTexObjectCreate(CUtexObject *texture, const CUDA_RESOURCE_DESC *resource, const CUDA_TEXTURE_DESC *sampler,
                           const CUDA_RESOURCE_VIEW_DESC *) {
  REQUIRE(resource->resType != CU_RESOURCE_TYPE_PITCH2D || resource->res.pitch2D.pitchInBytes % 32 == 0);
  REQUIRE(sampler->minMipmapLevelClamp <= sampler->maxMipmapLevelClamp);
  *texture = ++last_object;
  return result(__func__);
}

CUresult cuSurfObjectCreate(CUsurfObject *surface, const CUDA_RESOURCE_DESC *resource) {
  REQUIRE(resource->resType == CU_RESOURCE_TYPE_ARRAY &&
          resource->res.array.hArray->shape.Flags & CUDA_ARRAY3D_SURFACE_LDST);
  *surface = ++last_object;
  return result(__func__);
}

static void *allocate(size_t size) { return memset(aligned_alloc(512, (size + 511) / 512 * 512), 0, size); }

// clang-format off
CUresult cuInit(unsigned) DOES()
CUresult cuDeviceGet(CUdevice *, int) DOES()
CUresult cuDeviceGetName(char *name, int size, CUdevice) DOES(snprintf(name, size, "stand-in"))
CUresult cuDeviceTotalMem(size_t *bytes, CUdevice) DOES(*bytes = 1UL << 32)
CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice) DOES(*context = (CUcontext)variable)
CUresult cuDevicePrimaryCtxRelease(CUdevice) DOES()
CUresult cuCtxSetCurrent(CUcontext context) DOES(has_context = context)
CUresult cuCtxSynchronize() DOES()
CUresult cuMemAlloc(CUdeviceptr *pointer, size_t size) DOES(*pointer = (CUdeviceptr)allocate(size))
CUresult cuMemAllocManaged(CUdeviceptr *pointer, size_t size, unsigned) DOES(*pointer = (CUdeviceptr)allocate(size))
CUresult cuMemAllocHost(void **pointer, size_t size) DOES(*pointer = allocate(size))
CUresult cuMemFree(CUdeviceptr pointer) DOES(free((void *)pointer))
CUresult cuMemGetInfo(size_t *free, size_t *total) DOES(*free = 1UL << 31; *total = 1UL << 32)
CUresult cuMemFreeHost(void *pointer) DOES(free(pointer))
CUresult cuMemcpy(CUdeviceptr to, CUdeviceptr from, size_t size) DOES(memcpy((void *)to, (void *)from, size))
CUresult cuArrayDestroy(CUarray array) DOES(free(array))
CUresult cuMipmappedArrayGetLevel(CUarray *array, CUmipmappedArray mipmap, unsigned level) DOES(*array = mipmap->levels[level])
CUresult cuMipmappedArrayDestroy(CUmipmappedArray) DOES()
CUresult cuTexObjectDestroy(CUtexObject) DOES()
CUresult cuSurfObjectDestroy(CUsurfObject) DOES()
CUresult cuModuleUnload(CUmodule) DOES()
CUresult cuModuleGetGlobal(CUdeviceptr *pointer, size_t *size, CUmodule, const char *) DOES(*pointer = (CUdeviceptr)variable; *size = sizeof variable)
CUresult cuFuncGetAttribute(int *value, CUfunction_attribute which, CUfunction) DOES(*value = which == CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK ? 1024 : 0)
CUresult cuFuncSetAttribute(CUfunction function, CUfunction_attribute, int value) DOES(function->dynamic_shared_limit = value)
CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int *groups, CUfunction, int size, size_t) DOES(*groups = 2048 / size)
CUresult cuLaunchKernel(CUfunction f, unsigned a, unsigned b, unsigned c, unsigned x, unsigned y, unsigned z, unsigned shared, CUstream, void **arguments, void **) { return launch(__func__, f, (unsigned[]){a, b, c, x, y, z}, shared, arguments); }
CUresult cuLaunchCooperativeKernel(CUfunction f, unsigned a, unsigned b, unsigned c, unsigned x, unsigned y, unsigned z, unsigned shared, CUstream, void **arguments) { return launch(__func__, f, (unsigned[]){a, b, c, x, y, z}, shared, arguments); }
CUresult cuEventCreate(CUevent *, unsigned) DOES()
CUresult cuEventDestroy(CUevent) DOES()
CUresult cuEventRecord(CUevent, CUstream) DOES()
CUresult cuEventElapsedTime(float *milliseconds, CUevent, CUevent) DOES(*milliseconds = 1)
    // clang-format on
