// PTX ISA, "Surface Instructions".

#include "runtime/simulator/models/ptx/ImageOperands.h"

namespace libspirv::simulator::ptx {
namespace {

// suld.b.geom.vec.dtype.clamp d, [a, b]
// sust.b.geom.vec.ctype.clamp [a, b], c
Model access(const Match &match) {
  const size_t count = match[3].empty() ? 1 : match[3].back() - '0', bytes = std::stoi(match[4]) / 8;
  return [=, isLoad = match[1] == "ld", shape = ImageOperands(match[2]), mode = match[5]](Lane &lane,
                                                                                          Operands operands) {
    const size_t handle = isLoad ? count : 0, first = handle + 1 + shape.layered;
    const ImageStorage &image = *lane.dispatch->machine.images.find(operands.get(handle), shape.geometry, false).image;

    TexelIndex index{0, 0, shape.layered ? operands.get<uint32_t>(handle + 1) : 0};
    for (unsigned axis = 0; axis < shape.dimensions; ++axis)
      index[axis] = operands.get<int32_t>(first + axis);
    // x counts bytes. The hardware would also take an access that is not one whole texel, but none should be made.
    const auto texelBytes = int64_t(image.format.texelBytes());
    if (size_t(texelBytes) != count * bytes || index[0] % texelBytes != 0)
      throw Error("an access of ", count * bytes, " bytes at x = ", index[0], " is not one texel of ", texelBytes);
    index[0] /= texelBytes;

    if (mode == "clamp")
      for (unsigned axis = 0; axis < shape.dimensions; ++axis)
        index[axis] = std::clamp<int64_t>(index[axis], 0, image.format.size[axis] - 1);
    std::array<std::byte, 32> nowhere{};
    std::byte *texel = mode == "zero" && !image.contains(0, index) ? nowhere.data() : image.texel(0, index);

    for (size_t channel = 0; channel < count; ++channel) {
      uint64_t value = isLoad ? 0 : operands.get(operands.size() - count + channel);
      if (isLoad) {
        std::memcpy(&value, texel + channel * bytes, bytes);
        operands.set(channel, value);
      } else {
        std::memcpy(texel + channel * bytes, &value, bytes);
      }
    }
  };
}

// suq.query.b32 d, [a]
Model query(const Match &match) {
  return [axis = std::string("whd").find(match[1][0])](Lane &lane, Operands operands) {
    operands.set(0, lane.dispatch->machine.images.find(operands.get(1), std::nullopt, false).image->format.size[axis]);
  };
}

} // namespace

Rules surfaceRules() {
  return {{"su(ld|st).b.([123]d|a[12]d)(.v[24])?.b(8|16|32|64).(trap|clamp|zero)", access},
          {"suq.(width|height|depth)(.b32)?", query}};
}

} // namespace libspirv::simulator::ptx
