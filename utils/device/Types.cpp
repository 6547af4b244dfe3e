#include "utils/device/Types.h"

#include <bit>

namespace libspirv::device {

double Scalar::toDouble(uint64_t value) const {
  if (kind != Float)
    return kind == Signed ? double(toInteger(value)) : double(value & mask());
  if (bits == 16)
    return double(std::bit_cast<_Float16>(uint16_t(value)));
  return bits == 32 ? std::bit_cast<float>(uint32_t(value)) : std::bit_cast<double>(value);
}

uint64_t Scalar::fromDouble(double value) const {
  if (kind != Float)
    return (value < 0 ? uint64_t(int64_t(value)) : uint64_t(value)) & mask();
  if (bits == 16)
    return std::bit_cast<uint16_t>(_Float16(value));
  return bits == 32 ? std::bit_cast<uint32_t>(float(value)) : std::bit_cast<uint64_t>(value);
}

} // namespace libspirv::device
