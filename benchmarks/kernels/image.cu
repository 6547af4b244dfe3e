// Each kernel has a namesake in image.cpp.

#define KERNEL(name, ...)                                                                                              \
  extern "C" __global__ void name(cudaTextureObject_t texture, cudaSurfaceObject_t surface) {                          \
    [[maybe_unused]] const int x = threadIdx.x, y = threadIdx.y, z = threadIdx.z;                                      \
    [[maybe_unused]] const float u = x, v = y, w = z;                                                                  \
    __VA_ARGS__;                                                                                                       \
  }

constexpr auto Clamp = cudaBoundaryModeClamp;

template <typename Texel> __device__ void store(cudaSurfaceObject_t surface, int x, Texel texel) {
  surf1Dwrite(texel, surface, x * sizeof(Texel), Clamp);
}

KERNEL(copy_1d_float, store(surface, y, surf1Dread<float>(surface, x * 4, Clamp)))
KERNEL(copy_2d_float4, surf2Dwrite(surf2Dread<float4>(surface, x * 16, y, Clamp), surface, y * 16, x, Clamp))
KERNEL(copy_2d_uchar4, surf2Dwrite(surf2Dread<uchar4>(surface, x * 4, y, Clamp), surface, y * 4, x, Clamp))
KERNEL(copy_3d_short2, surf3Dwrite(surf3Dread<short2>(surface, x * 4, y, z, Clamp), surface, z * 4, y, x, Clamp))
KERNEL(copy_array_int2,
       surf2DLayeredwrite(surf2DLayeredread<int2>(surface, x * 8, y, z, Clamp), surface, y * 8, x, z, Clamp))
KERNEL(fetch_sampled_1d, store(surface, x, tex1Dfetch<int4>(texture, x)))
KERNEL(sample_1d, store(surface, x, tex1D<float>(texture, u)))
KERNEL(sample_2d, store(surface, x, tex2D<float4>(texture, u, v)))
KERNEL(sample_2d_ushort2, store(surface, x, tex2D<ushort2>(texture, u, v)))
KERNEL(sample_3d, store(surface, x, tex3D<float4>(texture, u, v, w)))
KERNEL(sample_array, store(surface, x, tex2DLayered<float4>(texture, u, v, z)))
KERNEL(sample_level, store(surface, x, tex2DLod<float4>(texture, u, v, w)))
KERNEL(sample_gradient, store(surface, x, tex2DGrad<float4>(texture, u, v, {w, u}, {v, w})))
KERNEL(sample_cube, store(surface, x, texCubemap<float4>(texture, u, v, w)))
KERNEL(gather, store(surface, x, tex2Dgather<float4>(texture, u, v, 1)))
