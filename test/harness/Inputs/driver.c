// A stand-in for libcuda with an sm_90 GPU whose kernels do nothing. It assembles the PTX that it is given, and fails
// the call that $FAIL names. It shows that the back end's calls fit together and are checked, and no more.

#include <cuda.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static CUresult result(const char *function) {
  const char *failing = getenv("FAIL");
  fprintf(stderr, "driver: %s\n", function);
  return failing && !strncmp(function, failing, strlen(failing)) ? CUDA_ERROR_UNKNOWN : CUDA_SUCCESS;
}

#define DOES(effect)                                                                                                   \
  {                                                                                                                    \
    effect;                                                                                                            \
    return result(__func__);                                                                                           \
  }

static unsigned global_offset[3];

CUresult cuGetErrorName(CUresult error, const char **name) {
  *name = "CUDA_ERROR_UNKNOWN";
  return CUDA_SUCCESS;
}

CUresult cuModuleLoadDataEx(CUmodule *module, const void *image, unsigned count, CUjit_option *options, void **values) {
  if (*(const char *)image == 0x7F)
    return result(__func__);
  FILE *ptxas = popen("ptxas -O0 --gpu-name sm_90 -o /dev/null -", "w");
  fputs(image, ptxas);
  return pclose(ptxas) ? CUDA_ERROR_INVALID_PTX : result(__func__);
}

// clang-format off
CUresult cuInit(unsigned) DOES()
CUresult cuDeviceGet(CUdevice *, int) DOES()
CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute which, CUdevice) DOES(*value = which == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR ? 9 : 0)
CUresult cuDeviceGetName(char *name, int size, CUdevice) DOES(snprintf(name, size, "stand-in"))
CUresult cuDevicePrimaryCtxRetain(CUcontext *, CUdevice) DOES()
CUresult cuDevicePrimaryCtxRelease(CUdevice) DOES()
CUresult cuCtxSetCurrent(CUcontext) DOES()
CUresult cuCtxSynchronize() DOES()
CUresult cuMemAlloc(CUdeviceptr *pointer, size_t size) DOES(*pointer = (CUdeviceptr)malloc(size))
CUresult cuMemFree(CUdeviceptr pointer) DOES(free((void *)pointer))
CUresult cuMemcpyHtoD(CUdeviceptr to, const void *from, size_t size) DOES(memcpy((void *)to, from, size))
CUresult cuMemcpyDtoH(void *to, CUdeviceptr from, size_t size) DOES(memcpy(to, (void *)from, size))
CUresult cuMemcpy3D(const CUDA_MEMCPY3D *) DOES()
CUresult cuArray3DCreate(CUarray *, const CUDA_ARRAY3D_DESCRIPTOR *) DOES()
CUresult cuArrayDestroy(CUarray) DOES()
CUresult cuMipmappedArrayCreate(CUmipmappedArray *, const CUDA_ARRAY3D_DESCRIPTOR *, unsigned) DOES()
CUresult cuMipmappedArrayGetLevel(CUarray *, CUmipmappedArray, unsigned) DOES()
CUresult cuMipmappedArrayDestroy(CUmipmappedArray) DOES()
CUresult cuTexObjectCreate(CUtexObject *, const CUDA_RESOURCE_DESC *, const CUDA_TEXTURE_DESC *, const CUDA_RESOURCE_VIEW_DESC *) DOES()
CUresult cuTexObjectDestroy(CUtexObject) DOES()
CUresult cuSurfObjectCreate(CUsurfObject *, const CUDA_RESOURCE_DESC *) DOES()
CUresult cuSurfObjectDestroy(CUsurfObject) DOES()
CUresult cuModuleUnload(CUmodule) DOES()
CUresult cuModuleGetFunction(CUfunction *, CUmodule, const char *) DOES()
CUresult cuModuleGetGlobal(CUdeviceptr *pointer, size_t *, CUmodule, const char *) DOES(*pointer = (CUdeviceptr)global_offset)
CUresult cuLaunchKernel(CUfunction, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, CUstream, void **, void **) DOES()
CUresult cuLaunchCooperativeKernel(CUfunction, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, CUstream, void **) DOES()
CUresult cuEventCreate(CUevent *, unsigned) DOES()
CUresult cuEventDestroy(CUevent) DOES()
CUresult cuEventRecord(CUevent, CUstream) DOES()
CUresult cuEventSynchronize(CUevent) DOES()
CUresult cuEventElapsedTime(float *milliseconds, CUevent, CUevent) DOES(*milliseconds = 1)
    // clang-format on
