#pragma once

#include "utils/common/Space.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace libspirv::device {

using Bytes = std::vector<std::byte>;

template <typename T> Bytes bytesOf(const std::vector<T> &values) {
  const std::span bytes = std::as_bytes(std::span(values));
  return {bytes.begin(), bytes.end()};
}

template <typename T> Bytes bytesOf(const T &value) {
  const std::span bytes = std::as_bytes(std::span(&value, 1));
  return {bytes.begin(), bytes.end()};
}

constexpr size_t roundUp(size_t value, size_t multiple) { return (value + multiple - 1) / multiple * multiple; }

struct Dim3 {
  unsigned x = 1, y = 1, z = 1;

  bool operator==(const Dim3 &) const = default;

  [[nodiscard]] size_t count() const { return size_t{x} * y * z; }
  [[nodiscard]] unsigned operator[](size_t dim) const { return dim == 0 ? x : dim == 1 ? y : z; }

  /// The point of this extent that has the linear `index`, in which x varies fastest.
  [[nodiscard]] Dim3 point(size_t index) const {
    return {unsigned(index % x), unsigned(index / x % y), unsigned(index / x / y)};
  }
};

using common::Space;

/// A type of the device. Its values travel on the host as their bits, zero-extended.
struct Scalar {
  enum Kind { Signed, Unsigned, Float } kind;
  /// A bool is one unsigned bit, stored in a byte.
  unsigned bits;

  bool operator==(const Scalar &) const = default;

  [[nodiscard]] size_t bytes() const { return (bits + 7) / 8; }
  [[nodiscard]] uint64_t mask() const { return ~uint64_t{0} >> (64 - bits); }

  [[nodiscard]] int64_t toInteger(uint64_t value) const {
    return kind == Signed ? int64_t(value << (64 - bits)) >> (64 - bits) : int64_t(value & mask());
  }

  [[nodiscard]] double toDouble(uint64_t value) const {
    if (kind != Float)
      return kind == Signed ? double(toInteger(value)) : double(value & mask());
    if (bits == 16)
      return double(std::bit_cast<_Float16>(uint16_t(value)));
    return bits == 32 ? std::bit_cast<float>(uint32_t(value)) : std::bit_cast<double>(value);
  }

  /// Of an integer type, and what a normalised channel of that type holds for 1.
  [[nodiscard]] double largest() const { return double(mask() >> (kind == Signed)); }
  [[nodiscard]] double toFraction(uint64_t value) const { return std::max(toDouble(value) / largest(), -1.0); }

  /// To the nearest integer in this type's range. NaN becomes zero.
  [[nodiscard]] uint64_t saturate(double value) const {
    const double least = kind == Signed ? -largest() - 1 : 0;
    return std::isnan(value) ? 0 : fromDouble(std::clamp(std::nearbyint(value), least, largest()));
  }
  [[nodiscard]] uint64_t fromFraction(double value) const { return saturate(std::max(value, -1.0) * largest()); }

  /// Rounds to nearest for a floating-point type. For an integer type `value` must be a whole number; it wraps.
  [[nodiscard]] uint64_t fromDouble(double value) const {
    if (kind != Float)
      return (value < 0 ? uint64_t(int64_t(value)) : uint64_t(value)) & mask();
    if (bits == 16)
      return std::bit_cast<uint16_t>(_Float16(value));
    return bits == 32 ? std::bit_cast<uint32_t>(float(value)) : std::bit_cast<uint64_t>(value);
  }
};

constexpr Scalar Bool{Scalar::Unsigned, 1};
constexpr Scalar I8{Scalar::Signed, 8}, I16{Scalar::Signed, 16}, I32{Scalar::Signed, 32}, I64{Scalar::Signed, 64};
constexpr Scalar U8{Scalar::Unsigned, 8}, U16{Scalar::Unsigned, 16}, U32{Scalar::Unsigned, 32},
    U64{Scalar::Unsigned, 64};
constexpr Scalar F16{Scalar::Float, 16}, F32{Scalar::Float, 32}, F64{Scalar::Float, 64};

} // namespace libspirv::device
