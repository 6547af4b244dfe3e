// More kernels like those of kernels.h. The passes were not tuned on these, so they show what an unknown kernel can expect.

#pragma once

#include "style.h"

namespace kernels {

KERNEL(matrix_vector) {
  const auto row = item.global(0);
  float sum = 0;
  for (int column = 0; column < n; ++column)
    sum += x[row * n + column] * y[column];
  out[row] = sum;
}

KERNEL(mandelbrot) {
  const int i = item.global(0), j = item.global(1);
  const float cr = float(i) / 8 - 2, ci = float(j) / 4 - 1;
  float zr = 0, zi = 0;
  int steps = 0;
  for (; steps < n && zr * zr + zi * zi < 4.5F; ++steps) {
    const float next = zr * zr - zi * zi + cr;
    zi = 2 * zr * zi + ci;
    zr = next;
  }
  out[j * 32 + i] = float(steps);
}

KERNEL(prefix_sum) {
  const int id = item.local(0), size = item.size(0);
  a[id] = x[item.global(0)];
  for (int distance = 1; distance < size; distance *= 2) {
    item.barrier();
    b[id] = id >= distance ? a[id] + a[id - distance] : a[id];
    item.barrier();
    a[id] = b[id];
  }
  out[item.global(0)] = a[id];
}

KERNEL(call_price) {
  const auto i = item.global(0);
  const float price = 1 + x[i], years = y[i], spread = 0.3F * math::sqrt(years);
  const float d = (math::log(price / 1.5F) + 0.065F * years) / spread;
  out[i] = price / (1 + math::exp(-1.7F * d)) - 1.5F * math::exp(-0.02F * years) / (1 + math::exp(1.7F * (spread - d)));
}

KERNEL(gather) {
  const auto i = item.global(0);
  out[i] = x[keys[i]];
}

KERNEL(rectify) {
  if (const int i = item.global(0); i < n) {
    const Float4 v = reinterpret_cast<const Float4 *>(x)[i];
    reinterpret_cast<Float4 *>(out)[i] = Float4{math::fmax(X(v) - 0.5F, 0.0F), math::fmax(Y(v) - 0.5F, 0.0F),
                                                math::fmax(Z(v) - 0.5F, 0.0F), math::fmax(W(v) - 0.5F, 0.0F)};
  }
}

KERNEL(blur) {
  const int i = item.global(0), j = item.global(1);
  float sum = 0;
  for (int row = j - 1; row <= j + 1; ++row)
    for (int column = i - 1; column <= i + 1; ++column)
      if (row >= 0 && row < n && column >= 0 && column < n)
        sum += x[row * n + column];
  out[j * n + i] = sum / 9;
}

KERNEL(variance) {
  const int i = item.global(0);
  double sum = 0, squares = 0;
  for (int sample = 0; sample < n; ++sample) {
    const double value = x[sample * 128 + i];
    sum += value;
    squares += value * value;
  }
  out[i] = float(squares * n - sum * sum);
}

KERNEL(max_pool) {
  const int i = item.global(0), j = item.global(1), at = 2 * j * n + 2 * i;
  out[j * (n / 2) + i] = math::fmax(math::fmax(x[at], x[at + 1]), math::fmax(x[at + n], x[at + n + 1]));
}

KERNEL(binary_search) {
  const int i = item.global(0);
  int low = 0, high = n;
  while (low < high)
    if (const int middle = (low + high) / 2; keys[middle] < keys[i])
      low = middle + 1;
    else
      high = middle;
  out[i] = float(low);
}

KERNEL(row_softmax) {
  const int row = item.global(0);
  float largest = 0, sum = 0;
  for (int column = 0; column < n; ++column)
    largest = math::fmax(largest, x[row * n + column]);
  for (int column = 0; column < n; ++column)
    sum += math::exp(x[row * n + column] - largest);
  for (int column = 0; column < n; ++column)
    out[row * n + column] = math::exp(x[row * n + column] - largest) / sum;
}

KERNEL(halo_stencil) {
  const int id = item.local(0), i = item.global(0);
  a[id + 1] = x[i + 1];
  if (id == 0)
    a[0] = x[i], a[item.size(0) + 1] = x[i + item.size(0) + 1];
  item.barrier();
  out[i] = a[id] - 2 * a[id + 1] + a[id + 2];
}

} // namespace kernels
