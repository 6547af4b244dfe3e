// The baselines of kernels.cpp. They know that a block is 256 threads in one dimension, and that warps are whole.

#include <cfloat>
#include <cuda_fp16.h>

// Clang builds these too, for the simulator. This is what nvcc's -use_fast_math does to them.
#if defined(__clang__) && defined(__FAST_MATH__)
#define expf __expf
#define powf __powf
#define sincosf __sincosf
#define tanhf approximateTanh
__device__ float approximateTanh(float x) {
  asm("tanh.approx.f32 %0, %1;" : "=f"(x) : "f"(x));
  return x;
}
#endif

#define KERNEL extern "C" __global__ void

constexpr int GroupSize = 256, Lanes = 32, Warps = GroupSize / Lanes;
constexpr unsigned All = ~0U;

__device__ int globalId() { return blockIdx.x * GroupSize + threadIdx.x; }
__device__ int laneId() { return threadIdx.x % Lanes; }
__device__ int warpId() { return threadIdx.x / Lanes; }

template <bool IsMaximum, int Width = Lanes> __device__ float warpReduce(float x) {
#pragma unroll
  for (int flip = Width / 2; flip > 0; flip /= 2)
    x = IsMaximum ? fmaxf(x, __shfl_xor_sync(All, x, flip)) : x + __shfl_xor_sync(All, x, flip);
  return x;
}

// Once in a kernel for each operator, so no second barrier.
template <bool IsMaximum> __device__ float blockReduce(float x) {
  __shared__ float partial[Warps];
  x = warpReduce<IsMaximum>(x);
  if (laneId() == 0)
    partial[warpId()] = x;
  __syncthreads();
  return warpReduce<IsMaximum, Warps>(partial[threadIdx.x % Warps]);
}

KERNEL rms_norm(float *out, const float *in, int columns) {
  const int start = blockIdx.x * columns;
  float sum = 0;
  for (int column = threadIdx.x; column < columns; column += GroupSize)
    sum += in[start + column] * in[start + column];
  const float scale = rsqrtf(blockReduce<false>(sum) / columns + 1e-6F);
  for (int column = threadIdx.x; column < columns; column += GroupSize)
    out[start + column] = scale * in[start + column];
}

KERNEL softmax(float *out, const float *in, int columns) {
  const int start = blockIdx.x * columns;
  float highest = -FLT_MAX, sum = 0;
  for (int column = threadIdx.x; column < columns; column += GroupSize)
    highest = fmaxf(highest, in[start + column]);
  highest = blockReduce<true>(highest);
  for (int column = threadIdx.x; column < columns; column += GroupSize)
    sum += out[start + column] = expf(in[start + column] - highest);
  const float scale = 1 / blockReduce<false>(sum);
  for (int column = threadIdx.x; column < columns; column += GroupSize)
    out[start + column] *= scale;
}

KERNEL rotary_embedding(float2 *out, const float2 *in, const int *positions, float ratio) {
  const int pair = globalId();
  float sine, cosine;
  sincosf(positions[pair / 64] * powf(ratio, pair % 64), &sine, &cosine);
  const float2 v = in[pair];
  out[pair] = {v.x * cosine - v.y * sine, v.x * sine + v.y * cosine};
}

KERNEL gelu(float *out, const float *in) {
  const float x = in[globalId()];
  out[globalId()] = 0.5F * x * (1 + tanhf(0.79788456F * x * (1 + 0.044715F * x * x)));
}

KERNEL spectrogram(float2 *out, const float2 *in) {
  const float2 z = in[globalId()];
  out[globalId()] = {log1pf(z.x * z.x + z.y * z.y), atan2f(z.y, z.x)};
}

KERNEL quantised_product(float *out, const unsigned *weights, const __half *scales, const float *vector, int words) {
  const int row = blockIdx.x * Warps + warpId();
  float sum = 0;
  for (int word = laneId(); word < words; word += Lanes) {
    const unsigned packed = weights[row * words + word];
    float dot = 0;
    for (int k = 0; k < 8; ++k)
      dot += (int(packed >> 4 * k & 15) - 8) * vector[8 * word + k];
    sum += __half2float(scales[(row * words + word) / 4]) * dot;
  }
  sum = warpReduce<false>(sum);
  if (laneId() == 0)
    out[row] = sum;
}

KERNEL sparse_rows(float *out, const int *starts, const int *columns, const float *values, const float *vector) {
  const int row = blockIdx.x * Warps + warpId();
  float sum = 0;
  for (int at = starts[row] + laneId(); at < starts[row + 1]; at += Lanes)
    sum += values[at] * vector[columns[at]];
  sum = warpReduce<false>(sum);
  if (laneId() == 0)
    out[row] = sum;
}

KERNEL histogram(unsigned *out, const unsigned *in) {
  __shared__ unsigned bins[GroupSize];
  bins[threadIdx.x] = 0;
  __syncthreads();
  const unsigned word = in[globalId()];
  for (int k = 0; k < 4; ++k)
    atomicAdd(&bins[word >> 8 * k & 255], 1);
  __syncthreads();
  atomicAdd(&out[threadIdx.x], bins[threadIdx.x]);
}

// Magnitudes are in the order of their bits.
KERNEL global_maximum(unsigned *out, const float *in) {
  const unsigned highest = __reduce_max_sync(All, __float_as_uint(fabsf(in[globalId()])));
  if (laneId() == 0)
    atomicMax(out, highest);
}

KERNEL forces(float *out, const float4 *places, const int2 *pairs) {
  const int2 pair = pairs[globalId()];
  const float4 a = places[pair.x], b = places[pair.y];
  const float way[] = {a.x - b.x, a.y - b.y, a.z - b.z};
  const float nearness = rsqrtf(way[0] * way[0] + way[1] * way[1] + way[2] * way[2] + 1);
  const float energy = a.w * b.w * nearness;
  for (int axis = 0; axis < 3; ++axis) {
    const float force = energy * nearness * nearness * way[axis];
    atomicAdd(&out[1 + 3 * pair.x + axis], force);
    atomicAdd(&out[1 + 3 * pair.y + axis], -force);
  }
  const float total = warpReduce<false>(energy);
  if (laneId() == 0)
    atomicAdd(out, total);
}

KERNEL compaction(unsigned *out, const unsigned *in, unsigned limit) {
  __shared__ unsigned counts[Warps], start;
  const unsigned value = in[globalId()], kept = __ballot_sync(All, value < limit);
  counts[warpId()] = __popc(kept);
  __syncthreads();
  const unsigned before = __reduce_add_sync(All, laneId() < warpId() ? counts[laneId()] : 0);
  if (threadIdx.x == GroupSize - 1)
    start = atomicAdd(out, before + __popc(kept));
  __syncthreads();
  if (value < limit)
    out[1 + start + before + __popc(kept & ((1U << laneId()) - 1))] = value;
}

// Within a warp a count fits eight bits.
KERNEL radix_step(unsigned *out, const unsigned *in, int shift) {
  __shared__ unsigned long long totals[Warps];
  const unsigned key = in[globalId()], digit = key >> shift & 3;
  unsigned counts = 1U << 8 * digit;
  for (int distance = 1; distance < Lanes; distance *= 2)
    if (const unsigned below = __shfl_up_sync(All, counts, distance); laneId() >= distance)
      counts += below;
  const auto widened = [](unsigned pair) { return (pair & 0xFF) | (pair & 0xFF00) << 8; };
  if (laneId() == Lanes - 1)
    totals[warpId()] = widened(counts) | (unsigned long long)widened(counts >> 16) << 32;
  __syncthreads();
  unsigned long long before = 0, all = 0;
  for (int warp = 0; warp < Warps; ++warp) {
    before = warp == warpId() ? all : before;
    all += totals[warp];
  }
  const unsigned short start = (all * 0x0001000100010000 + before) >> 16 * digit;
  out[blockIdx.x * GroupSize + start + (counts >> 8 * digit & 255) - 1] = key;
}

KERNEL stencil(float *out, const float *in) {
  const int i = globalId();
  const float centre = in[i + 1];
  float left = __shfl_up_sync(All, centre, 1), right = __shfl_down_sync(All, centre, 1);
  if (laneId() == 0)
    left = in[i];
  if (laneId() == Lanes - 1)
    right = in[i + 2];
  out[i] = centre + 0.25F * (left - 2 * centre + right);
}

KERNEL resampling(float4 *out, cudaTextureObject_t image, float step) {
  out[globalId()] = tex2D<float4>(image, (int(threadIdx.x) + 0.5F) * step, (int(blockIdx.x) + 0.5F) * step);
}
