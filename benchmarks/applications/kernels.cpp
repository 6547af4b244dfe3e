// Kernels in the shapes that applications have. Each has a baseline in kernels.cu and kernels.cl, and a problem in
// Problems.cpp that says what it computes. A lambda captures in the order of the baselines' parameters.

// Nothing runs the host's part, which would take as long to compile as the kernels.
#ifdef __SYCL_DEVICE_ONLY__

#include <cfloat>
#include <sycl/sycl.hpp>

using namespace sycl;
namespace bindless = ext::oneapi::experimental;

constexpr int GroupSize = 256;
// Code that came from CUDA is told the size of a sub-group by its build.
#ifdef FOR_GFX90A
constexpr int Lanes = 64;
#else
constexpr int Lanes = 32;
#endif

template <typename T> using DeviceAtomic = atomic_ref<T, memory_order::relaxed, memory_scope::device>;
template <typename T> using GroupAtomic = atomic_ref<T, memory_order::relaxed, memory_scope::work_group>;

template <typename T> static T &shared(nd_item<1> item) {
  return *ext::oneapi::group_local_memory_for_overwrite<T>(item.get_group());
}

template <typename Name, typename Kernel> static void launch(const Kernel &kernel) {
  queue().parallel_for<Name>(nd_range<1>(GroupSize, GroupSize), kernel);
}

static float butterflySum(sub_group lanes, float x) {
#pragma unroll
  for (int flip = Lanes / 2; flip > 0; flip /= 2)
    x += permute_group_by_xor(lanes, x, flip);
  return x;
}

class rms_norm;
void rmsNorm(float *out, const float *in, int columns) {
  launch<rms_norm>([out, in, columns](nd_item<1> item) {
    float (&partial)[GroupSize / Lanes] = shared<float[GroupSize / Lanes]>(item);
    const int start = item.get_group(0) * columns, id = item.get_local_id(0);
    float sum = 0;
    for (int column = id; column < columns; column += GroupSize)
      sum += in[start + column] * in[start + column];
    sum = butterflySum(item.get_sub_group(), sum);
    if (id % Lanes == 0)
      partial[id / Lanes] = sum;
    group_barrier(item.get_group());
    sum = butterflySum(item.get_sub_group(), id % Lanes < GroupSize / Lanes ? partial[id % Lanes] : 0);
    const float scale = rsqrt(sum / columns + 1e-6F);
    for (int column = id; column < columns; column += GroupSize)
      out[start + column] = scale * in[start + column];
  });
}

class softmax;
void softmaxRows(float *out, const float *in, int columns) {
  launch<softmax>([out, in, columns](nd_item<1> item) {
    const int start = item.get_group(0) * columns, id = item.get_local_id(0);
    float highest = -FLT_MAX, sum = 0;
    for (int column = id; column < columns; column += GroupSize)
      highest = sycl::fmax(highest, in[start + column]);
    highest = reduce_over_group(item.get_group(), highest, maximum<>());
    for (int column = id; column < columns; column += GroupSize)
      sum += out[start + column] = sycl::exp(in[start + column] - highest);
    const float scale = 1 / reduce_over_group(item.get_group(), sum, plus<>());
    for (int column = id; column < columns; column += GroupSize)
      out[start + column] *= scale;
  });
}

class rotary_embedding;
void rotate(float2 *out, const float2 *in, const int *positions, float ratio) {
  launch<rotary_embedding>([out, in, positions, ratio](nd_item<1> item) {
    const int pair = item.get_group(0) * GroupSize + item.get_local_id(0);
    const float angle = positions[pair / 64] * sycl::pow(ratio, float(pair % 64));
    const float sine = sycl::sin(angle), cosine = sycl::cos(angle), x = in[pair].x(), y = in[pair].y();
    out[pair] = {x * cosine - y * sine, x * sine + y * cosine};
  });
}

class gelu;
void activate(float *out, const float *in) {
  launch<gelu>([out, in](nd_item<1> item) {
    const int i = item.get_global_id(0);
    const float x = in[i];
    out[i] = 0.5F * x * (1 + sycl::tanh(0.79788456F * x * (1 + 0.044715F * x * x)));
  });
}

class spectrogram;
void toPolar(float2 *out, const float2 *in) {
  launch<spectrogram>([out, in](nd_item<1> item) {
    const int i = item.get_global_id(0);
    const float re = in[i].x(), im = in[i].y();
    out[i] = {sycl::log1p(re * re + im * im), sycl::atan2(im, re)};
  });
}

class quantised_product;
void multiplyQuantised(float *out, const uint32_t *weights, const half *scales, const float *vector, int words) {
  launch<quantised_product>([out, weights, scales, vector, words](nd_item<1> item) {
    const sub_group lanes = item.get_sub_group();
    const int row = item.get_group(0) * (GroupSize / Lanes) + lanes.get_group_linear_id();
    const int lane = lanes.get_local_linear_id();
    float sum = 0;
    for (int word = lane; word < words; word += Lanes) {
      const uint32_t packed = weights[row * words + word];
      float dot = 0;
      for (int k = 0; k < 8; ++k)
        dot += (int(packed >> 4 * k & 15) - 8) * vector[8 * word + k];
      sum += scales[(row * words + word) / 4] * dot;
    }
    for (int flip = Lanes / 2; flip > 0; flip /= 2)
      sum += select_from_group(lanes, sum, lane ^ flip);
    if (lane == 0)
      out[row] = sum;
  });
}

class sparse_rows;
void multiplySparse(float *out, const int *starts, const int *columns, const float *values, const float *vector) {
  launch<sparse_rows>([out, starts, columns, values, vector](nd_item<1> item) {
    const sub_group lanes = item.get_sub_group();
    const int row = item.get_group(0) * lanes.get_group_linear_range() + lanes.get_group_linear_id();
    float sum = 0;
    for (int at = starts[row] + lanes.get_local_linear_id(); at < starts[row + 1]; at += lanes.get_local_linear_range())
      sum += values[at] * vector[columns[at]];
    sum = reduce_over_group(lanes, sum, plus<>());
    if (lanes.leader())
      out[row] = sum;
  });
}

class histogram;
void countBytes(uint32_t *out, const uint32_t *in) {
  launch<histogram>([out, in](nd_item<1> item) {
    uint32_t (&bins)[GroupSize] = shared<uint32_t[GroupSize]>(item);
    const int id = item.get_local_id(0);
    bins[id] = 0;
    group_barrier(item.get_group());
    const uint32_t word = in[item.get_global_id(0)];
    for (int k = 0; k < 4; ++k)
      GroupAtomic<uint32_t>(bins[word >> 8 * k & 255]) += 1;
    group_barrier(item.get_group());
    DeviceAtomic<uint32_t>{out[id]} += bins[id];
  });
}

class global_maximum;
void findMaximum(float *out, const float *in) {
  launch<global_maximum>(
      [out, in](nd_item<1> item) { DeviceAtomic<float>(*out).fetch_max(sycl::fabs(in[item.get_global_id(0)])); });
}

class forces;
void addForces(float *out, const float4 *places, const int2 *pairs) {
  launch<forces>([out, places, pairs](nd_item<1> item) {
    const int2 pair = pairs[item.get_global_id(0)];
    const float4 a = places[pair.x()], b = places[pair.y()];
    const float way[] = {a.x() - b.x(), a.y() - b.y(), a.z() - b.z()};
    const float nearness = rsqrt(way[0] * way[0] + way[1] * way[1] + way[2] * way[2] + 1);
    const float energy = a.w() * b.w() * nearness;
    for (int axis = 0; axis < 3; ++axis) {
      const float force = energy * nearness * nearness * way[axis];
      DeviceAtomic<float>{out[1 + 3 * pair.x() + axis]} += force;
      DeviceAtomic<float>{out[1 + 3 * pair.y() + axis]} -= force;
    }
    DeviceAtomic<float>{out[0]} += energy;
  });
}

class compaction;
void compact(uint32_t *out, const uint32_t *in, uint32_t limit) {
  launch<compaction>([out, in, limit](nd_item<1> item) {
    const uint32_t value = in[item.get_global_id(0)], isKept = value < limit;
    const uint32_t before = exclusive_scan_over_group(item.get_group(), isKept, plus<>());
    uint32_t start = 0;
    if (item.get_local_id(0) == GroupSize - 1)
      start = DeviceAtomic<uint32_t>(*out).fetch_add(before + isKept);
    start = group_broadcast(item.get_group(), start, GroupSize - 1);
    if (isKept)
      out[1 + start + before] = value;
  });
}

// A count of 16 bits for each of the four digits.
class radix_step;
void sortByDigit(uint32_t *out, const uint32_t *in, int shift) {
  launch<radix_step>([out, in, shift](nd_item<1> item) {
    const uint32_t key = in[item.get_global_id(0)], field = 16 * (key >> shift & 3);
    const uint64_t counts = inclusive_scan_over_group(item.get_group(), uint64_t{1} << field, plus<>());
    const uint64_t starts = group_broadcast(item.get_group(), counts, GroupSize - 1) * 0x0001000100010000;
    out[item.get_group(0) * GroupSize + uint16_t((starts + counts) >> field) - 1] = key;
  });
}

class stencil;
void diffuse(float *out, const float *in) {
  launch<stencil>([out, in](nd_item<1> item) {
    const sub_group lanes = item.get_sub_group();
    const int i = item.get_global_id(0);
    const float centre = in[i + 1];
    float left = shift_group_right(lanes, centre), right = shift_group_left(lanes, centre);
    if (lanes.leader())
      left = in[i];
    if (lanes.get_local_linear_id() == lanes.get_local_linear_range() - 1)
      right = in[i + 2];
    out[i] = centre + 0.25F * (left - 2 * centre + right);
  });
}

class resampling;
void resampleImage(float4 *out, bindless::sampled_image_handle image, float step) {
  launch<resampling>([out, image, step](nd_item<1> item) {
    const int x = item.get_local_id(0), y = item.get_group(0);
    out[y * GroupSize + x] = bindless::sample_image<float4>(image, float2((x + 0.5F) * step, (y + 0.5F) * step));
  });
}

#endif
