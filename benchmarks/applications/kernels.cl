// The baselines of kernels.cpp for AMD, over OCKL and OCML as HIP's would be. They know that a work-group is 256 work-items in
// one dimension. Like ours, their atomics are right on any memory.

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#ifdef __GFX9__
#define LANES 64
#else
#define LANES 32
#endif
enum { GROUP_SIZE = 256, WAVES = GROUP_SIZE / LANES };

float __ockl_wfred_add_f32(float), __ockl_wfred_max_f32(float), __ocml_sincos_f32(float, private float *);
uint __ockl_wfred_max_u32(uint), __ockl_wfscan_add_u32(uint, bool inclusive);
ulong ballot(bool) __asm__("llvm.amdgcn.ballot.i64");
float4 __ockl_image_sample_2D(const constant uint *image, const constant uint *sampler, float2);

#define KERNEL kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1))) void
#define ATOMIC_ADD(p, x, scope) __scoped_atomic_fetch_add(p, x, __ATOMIC_RELAXED, __MEMORY_SCOPE_##scope)

static int local_id(void) { return get_local_id(0); }
static int group_id(void) { return get_group_id(0); }
static int global_id(void) { return group_id() * GROUP_SIZE + local_id(); }
static int lane_id(void) { return local_id() % LANES; }
static int wave_id(void) { return __builtin_amdgcn_readfirstlane(local_id()) / LANES; }

static float group_reduce(local float *partial, bool is_maximum, float x) {
  partial[wave_id()] = is_maximum ? __ockl_wfred_max_f32(x) : __ockl_wfred_add_f32(x);
  barrier(CLK_LOCAL_MEM_FENCE);
  x = partial[0];
  for (int wave = 1; wave < WAVES; ++wave)
    x = is_maximum ? fmax(x, partial[wave]) : x + partial[wave];
  return x;
}

KERNEL rms_norm(global float *out, const global float *in, int columns) {
  local float partial[WAVES];
  const int start = group_id() * columns;
  float sum = 0;
  for (int column = local_id(); column < columns; column += GROUP_SIZE)
    sum += in[start + column] * in[start + column];
  const float scale = rsqrt(group_reduce(partial, false, sum) / columns + 1e-6f);
  for (int column = local_id(); column < columns; column += GROUP_SIZE)
    out[start + column] = scale * in[start + column];
}

KERNEL softmax(global float *out, const global float *in, int columns) {
  local float maxima[WAVES], sums[WAVES];
  const int start = group_id() * columns;
  float highest = -FLT_MAX, sum = 0;
  for (int column = local_id(); column < columns; column += GROUP_SIZE)
    highest = fmax(highest, in[start + column]);
  highest = group_reduce(maxima, true, highest);
  for (int column = local_id(); column < columns; column += GROUP_SIZE)
    sum += out[start + column] = exp(in[start + column] - highest);
  const float scale = 1 / group_reduce(sums, false, sum);
  for (int column = local_id(); column < columns; column += GROUP_SIZE)
    out[start + column] *= scale;
}

// No flag makes OCML's sincos approximate, so with fast math an expert names the instructions.
KERNEL rotary_embedding(global float2 *out, const global float2 *in, const global int *positions, float ratio) {
  const int pair = global_id();
#ifdef __FAST_RELAXED_MATH__
  const float angle = positions[pair / 64] * native_powr(ratio, pair % 64);
  const float sine = native_sin(angle), cosine = native_cos(angle);
#else
  float cosine;
  const float sine = __ocml_sincos_f32(positions[pair / 64] * pow(ratio, pair % 64), &cosine);
#endif
  const float2 v = in[pair];
  out[pair] = (float2)(v.x * cosine - v.y * sine, v.x * sine + v.y * cosine);
}

KERNEL gelu(global float *out, const global float *in) {
  const float x = in[global_id()];
  out[global_id()] = 0.5f * x * (1 + tanh(0.79788456f * x * (1 + 0.044715f * x * x)));
}

KERNEL spectrogram(global float2 *out, const global float2 *in) {
  const float2 z = in[global_id()];
  out[global_id()] = (float2)(log1p(z.x * z.x + z.y * z.y), atan2(z.y, z.x));
}

KERNEL quantised_product(global float *out, const global uint *weights, const global half *scales,
                         const global float *vector, int words) {
  const int row = group_id() * WAVES + wave_id();
  float sum = 0;
  for (int word = lane_id(); word < words; word += LANES) {
    const uint packed = weights[row * words + word];
    float dot = 0;
    for (int k = 0; k < 8; ++k)
      dot += ((int)(packed >> 4 * k & 15) - 8) * vector[8 * word + k];
    sum += scales[(row * words + word) / 4] * dot;
  }
  sum = __ockl_wfred_add_f32(sum);
  if (lane_id() == 0)
    out[row] = sum;
}

KERNEL sparse_rows(global float *out, const global int *starts, const global int *columns, const global float *values,
                   const global float *vector) {
  const int row = group_id() * WAVES + wave_id();
  float sum = 0;
  for (int at = starts[row] + lane_id(); at < starts[row + 1]; at += LANES)
    sum += values[at] * vector[columns[at]];
  sum = __ockl_wfred_add_f32(sum);
  if (lane_id() == 0)
    out[row] = sum;
}

KERNEL histogram(global uint *out, const global uint *in) {
  local uint bins[GROUP_SIZE];
  bins[local_id()] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  const uint word = in[global_id()];
  for (int k = 0; k < 4; ++k)
    ATOMIC_ADD(&bins[word >> 8 * k & 255], 1, WRKGRP);
  barrier(CLK_LOCAL_MEM_FENCE);
  ATOMIC_ADD(&out[local_id()], bins[local_id()], DEVICE);
}

// Magnitudes are in the order of their bits.
KERNEL global_maximum(global uint *out, const global float *in) {
  const uint highest = __ockl_wfred_max_u32(as_uint(fabs(in[global_id()])));
  if (lane_id() != 0)
    return;
  uint seen = __scoped_atomic_load_n(out, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
  while (seen < highest && !__scoped_atomic_compare_exchange_n(out, &seen, highest, false, __ATOMIC_RELAXED,
                                                               __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE)) {
  }
}

KERNEL forces(global float *out, const global float4 *places, const global int2 *pairs) {
  const int2 pair = pairs[global_id()];
  const float4 a = places[pair.x], b = places[pair.y];
  const float way[] = {a.x - b.x, a.y - b.y, a.z - b.z};
  const float nearness = rsqrt(way[0] * way[0] + way[1] * way[1] + way[2] * way[2] + 1);
  const float energy = a.w * b.w * nearness;
  for (int axis = 0; axis < 3; ++axis) {
    const float force = energy * nearness * nearness * way[axis];
    ATOMIC_ADD(&out[1 + 3 * pair.x + axis], force, DEVICE);
    ATOMIC_ADD(&out[1 + 3 * pair.y + axis], -force, DEVICE);
  }
  const float total = __ockl_wfred_add_f32(energy);
  if (lane_id() == 0)
    ATOMIC_ADD(out, total, DEVICE);
}

KERNEL compaction(global uint *out, const global uint *in, uint limit) {
  local uint counts[WAVES], start;
  const uint value = in[global_id()], own = wave_id();
  const ulong kept = ballot(value < limit);
  counts[own] = popcount(kept);
  barrier(CLK_LOCAL_MEM_FENCE);
  uint before = 0;
  for (uint wave = 0; wave < WAVES; ++wave)
    before += wave < own ? counts[wave] : 0;
  if (local_id() == GROUP_SIZE - 1)
    start = ATOMIC_ADD(out, before + (uint)popcount(kept), DEVICE);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (value < limit)
    out[1 + start + __builtin_amdgcn_mbcnt_hi(kept >> 32, __builtin_amdgcn_mbcnt_lo(kept, before))] = value;
}

// Within a wave a count fits eight bits.
KERNEL radix_step(global uint *out, const global uint *in, int shift) {
  local ulong totals[WAVES];
  const uint key = in[global_id()], digit = key >> shift & 3;
  const uint counts = __ockl_wfscan_add_u32(1u << 8 * digit, true);
  if (lane_id() == LANES - 1)
    totals[wave_id()] = as_ulong(convert_ushort4(as_uchar4(counts)));
  barrier(CLK_LOCAL_MEM_FENCE);
  const int own = wave_id();
  ulong before = 0, all = 0;
  for (int wave = 0; wave < WAVES; ++wave) {
    before = wave == own ? all : before;
    all += totals[wave];
  }
  const ushort start = (all * 0x0001000100010000 + before) >> 16 * digit;
  out[group_id() * GROUP_SIZE + start + (counts >> 8 * digit & 255) - 1] = key;
}

// By DPP, across the wave where the GPU can do that, and otherwise within rows of 16 lanes.
KERNEL stencil(global float *out, const global float *in) {
  enum {
    RUN = LANES == 64 ? 64 : 16,
    FROM_BELOW = LANES == 64 ? 0x138 : 0x111,
    FROM_ABOVE = LANES == 64 ? 0x130 : 0x101
  };
  const int i = global_id();
  const float centre = in[i + 1];
  float left = as_float(__builtin_amdgcn_update_dpp(0, as_int(centre), FROM_BELOW, 15, 15, true));
  float right = as_float(__builtin_amdgcn_update_dpp(0, as_int(centre), FROM_ABOVE, 15, 15, true));
  if (local_id() % RUN == 0)
    left = in[i];
  if (local_id() % RUN == RUN - 1)
    right = in[i + 2];
  out[i] = centre + 0.25f * (left - 2 * centre + right);
}

KERNEL resampling(global float4 *out, const constant uint *image, float step) {
  out[global_id()] = __ockl_image_sample_2D(image, image + 12, (float2)(local_id() + 0.5f, group_id() + 0.5f) * step);
}
