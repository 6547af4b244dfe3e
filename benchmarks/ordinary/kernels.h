// Kernels as ordinary programs have them, with one body for SYCL and for CUDA. In SYCL `out`, `x`, `y` and `keys` are pointers
// or accessors, `a` and `b` are local accessors, and an id is a size_t. list.h says which, and how each is launched.

#pragma once

#include "style.h"

namespace kernels {

KERNEL(saxpy) {
  if (const int i = item.global(0); i < n)
    out[i] = 2.5F * x[i] + y[i];
}

KERNEL(vector_sum) {
  const auto i = item.global(0);
  out[i] = x[i] + y[i];
}

KERNEL(rounded_range) {
  const auto i = item.global(0);
  out[i] = x[i] * y[i] + 1;
}

KERNEL(buffer_scale) {
  const auto i = item.global(0);
  out[i] = x[i] * 3 - y[i];
}

KERNEL(grid_stride) {
  for (int i = item.global(0); i < n; i += item.size(0) * item.groups(0))
    out[i] = x[i] - y[i];
}

KERNEL(id_in_loop) {
  float sum = 0;
  for (int k = 0; k < n; ++k)
    sum += x[k * 256 + item.global(0)] * y[k];
  out[item.global(0)] = sum;
}

KERNEL(matrix_product) {
  const int row = item.global(1), column = item.global(0);
  float sum = 0;
  for (int k = 0; k < n; ++k)
    sum += x[row * n + k] * y[k * n + column];
  out[row * n + column] = sum;
}

KERNEL(tiled_product) {
  const int tx = item.local(0), ty = item.local(1), row = item.global(1), column = item.global(0);
  float sum = 0;
  for (int tile = 0; tile < n; tile += 16) {
    a[ty * 16 + tx] = x[row * n + tile + tx];
    b[ty * 16 + tx] = y[(tile + ty) * n + column];
    item.barrier();
    for (int k = 0; k < 16; ++k)
      sum += a[ty * 16 + k] * b[k * 16 + tx];
    item.barrier();
  }
  out[row * n + column] = sum;
}

KERNEL(transpose) {
  const int tx = item.local(0), ty = item.local(1);
  a[ty * 17 + tx] = x[(item.group(1) * 16 + ty) * n + item.group(0) * 16 + tx];
  item.barrier();
  out[(item.group(0) * 16 + ty) * n + item.group(1) * 16 + tx] = a[tx * 17 + ty];
}

KERNEL(jacobi) {
  const int i = item.global(0), j = item.global(1), at = j * n + i;
  if (i > 0 && j > 0 && i < n - 1 && j < n - 1)
    out[at] = 0.25F * (x[at - 1] + x[at + 1] + x[at - n] + x[at + n]);
}

KERNEL(stencil_3d) {
  const int at = ((item.global(2) + 1) * n + item.global(1) + 1) * n + item.global(0) + 1;
  out[at] = x[at - 1] + x[at + 1] + x[at - n] + x[at + n] + x[at - n * n] + x[at + n * n] - 6 * x[at];
}

KERNEL(tree_sum) {
  const int id = item.local(0);
  a[id] = x[item.global(0)];
  for (int distance = item.size(0) / 2; distance > 0; distance /= 2) {
    item.barrier();
    if (id < distance)
      a[id] += a[id + distance];
  }
  if (id == 0)
    out[item.group(0)] = a[0];
}

KERNEL(row_per_warp) {
  const int row = item.global(0) / item.lanes();
  float sum = 0;
  for (int column = item.lane(); column < n; column += item.lanes())
    sum += x[row * n + column] * y[column];
  for (int distance = item.lanes() / 2; distance > 0; distance /= 2)
    sum += item.down(sum, distance);
  if (item.lane() == 0)
    out[row] = sum;
}

KERNEL(bodies) {
  const Float4 *positions = reinterpret_cast<const Float4 *>(x), own = positions[item.global(0)];
  float fx = 0, fy = 0, fz = 0;
  for (int other = 0; other < n; ++other) {
    const Float4 body = positions[other];
    const float dx = X(body) - X(own), dy = Y(body) - Y(own), dz = Z(body) - Z(own);
    const float inverse = math::rsqrt(dx * dx + dy * dy + dz * dz + 0.01F),
                pull = W(body) * inverse * inverse * inverse;
    fx += dx * pull, fy += dy * pull, fz += dz * pull;
  }
  reinterpret_cast<Float4 *>(out)[item.global(0)] = Float4{fx, fy, fz, 0};
}

KERNEL(luminance) {
  const int i = item.global(0);
  const Float4 pixel = reinterpret_cast<const Float4 *>(x)[i];
  out[i] = 0.299F * X(pixel) + 0.587F * Y(pixel) + 0.114F * Z(pixel);
}

KERNEL(normalize) {
  const int i = item.global(0);
  out[i] = x[i] / math::sqrt(x[i] * x[i] + y[i] * y[i]);
}

KERNEL(horner) {
  const int i = item.global(0);
  double sum = 0;
  for (int k = 0; k < n; ++k)
    sum = sum * x[i] + 0.5 * y[k];
  out[i] = float(sum);
}

KERNEL(histogram) {
  const int i = item.global(0);
  atomicSum(out[keys[i] & 63], x[i]);
}

KERNEL(total) { atomicSum(out[0], x[item.global(0)] * y[item.global(0)]); }

KERNEL(sparse_rows) {
  const int row = item.global(0);
  float sum = 0;
  for (int entry = row * n; entry < row * n + keys[row] % n; ++entry)
    sum += y[entry] * x[keys[entry]];
  out[row] = sum;
}

KERNEL(sigmoid) {
  if (const int i = item.global(0); i < n)
    out[i] = 1 / (1 + math::exp(-x[i]));
}

KERNEL(flat_index) {
  const int i = item.global(0), row = i / n, column = i % n;
  out[column * 32 + row] = x[i] + y[column];
}

KERNEL(dot) { reduceInto(out, x[item.global(0)] * y[item.global(0)]); }

KERNEL(convolution) {
  const int i = item.global(0);
  float sum = 0;
  for (int tap = 0; tap < n; ++tap)
    sum += x[i + tap] * y[tap];
  out[i] = sum;
}

KERNEL(nearest_centre) {
  const int i = item.global(0);
  float least = 1e30F;
  int nearest = 0;
  for (int centre = 0; centre < n; ++centre) {
    const float dx = x[2 * i] - y[2 * centre], dy = x[2 * i + 1] - y[2 * centre + 1];
    if (const float distance = dx * dx + dy * dy; distance < least)
      least = distance, nearest = centre;
  }
  out[i] = float(nearest);
}

} // namespace kernels
