// The definitions of the OpenCL Extended Instruction Set, "Vector Data Load and Store instructions" and "Miscellaneous
// Vector instructions".

#include "test/device/Inputs.h"

#include "llvm/ADT/APFloat.h"

#include <cmath>

namespace libspirv::test {
namespace {

constexpr size_t Vectors = 16;

/// Each item has a share of memory, with its vector in the middle and no more aligned than the builtin asks.
struct Layout {
  Scalar stored;
  unsigned width, stride, share, start;

  Layout(const Export &builtin, Scalar stored, unsigned width) : stored(stored), width(width) {
    const bool isAligned = builtin.name.find("a_half") != std::string::npos;
    stride = isAligned && width == 3 ? 4 : width;
    share = 4 * std::bit_ceil(width);
    start = isAligned ? 0 : 1;
  }

  [[nodiscard]] Bits offsets() const { return {1, 2, 0}; }
  [[nodiscard]] Bits pointers() const {
    return generate(Vectors, [&](size_t item) { return (item * share + start) * stored.bytes(); });
  }

  /// Where in memory the element of all the items' vectors with this index is.
  [[nodiscard]] size_t place(size_t index) const {
    return index / width * share + start + offsets()[index / width % 3] * stride + index % width;
  }
};

Bits randomValues(Test &test, Scalar type, size_t count) {
  return generate(count, [&](size_t) { return randomValue(test, type); });
}

const Registration Loads("vector.load", BothVendors, [](Test &test) {
  // A test cannot fill a GPU's constant bank.
  const auto isReachable = [&](const Export &entry) {
    return test.device.isSimulated() || entry.parameters[1].pointsInto != Space::Constant;
  };
  for (const Builtin &load : test.builtins("__spirv_ocl_vload.*", {.where = isReachable})) {
    const Layout layout(load, load.parameters[1].scalar, load.result->width);
    const Bits memory = randomValues(test, layout.stored, Vectors * layout.share);
    test.expect(load.call({{{Vectors}}, {layout.offsets(), layout.pointers()}, pack(memory, layout.stored)}),
                generate(Vectors * layout.width, [&](size_t index) {
                  const uint64_t bits = memory[layout.place(index)];
                  return load.result->scalar.bits == layout.stored.bits ? bits : F32.fromDouble(F16.toDouble(bits));
                }));
  }
});

/// `mode` is SPIR-V's.
uint64_t toHalf(double value, size_t mode) {
  using enum llvm::RoundingMode;
  llvm::APFloat number(value);
  bool isInexact = false;
  number.convert(llvm::APFloat::IEEEhalf(),
                 std::array{NearestTiesToEven, TowardZero, TowardPositive, TowardNegative}[mode], &isInexact);
  return number.bitcastToAPInt().getZExtValue();
}

const Registration Stores("vector.store", BothVendors, [](Test &test) {
  for (const Builtin &store : test.builtins("__spirv_ocl_vstore.*")) {
    const Scalar type = store.parameters[0].scalar;
    const Layout layout(store, store.parameters[2].scalar, store.parameters[0].width);
    const bool rounds = type != layout.stored, hasMode = store.parameters.size() == 4;
    Bits expected = randomValues(test, layout.stored, Vectors * layout.share),
         values = randomValues(test, type, Vectors * layout.width);
    if (rounds) {
      std::ranges::replace(values, type.fromDouble(NAN), 0);
      values[2 * layout.width] = type.fromDouble(0x1p-33);
    }

    Call call{{{Vectors}}, {values, layout.offsets(), layout.pointers()}, pack(expected, layout.stored)};
    if (hasMode)
      call.arguments.emplace_back(Bits{0, 1, 2, 3});
    for (size_t index = 0; index < values.size(); ++index) {
      const size_t mode = hasMode ? index / layout.width % 4 : 0;
      expected[layout.place(index)] = rounds ? toHalf(type.toDouble(values[index]), mode) : values[index];
    }
    test.expectEqual(store.symbol, unpack(store.call(call).memory, layout.stored), expected);
  }
});

const Registration Prefetches("vector.prefetch", BothVendors, [](Test &test) {
  for (const Builtin &prefetch : test.builtins("__spirv_ocl_prefetch")) {
    const Bits memory = randomValues(test, U64, 256);
    const Outcome outcome = prefetch.call({{{3}}, {0, Bits{0, 1, 16}}, pack(memory, U64)});
    test.expectEqual(prefetch.symbol, unpack(outcome.memory, U64), memory);
  }
});

const Registration VectorShuffles("vector.shuffle", BothVendors, [](Test &test) {
  for (const Builtin &shuffle : test.builtins("__spirv_ocl_shuffle2?")) {
    std::vector<Bits> lists;
    lists.reserve(shuffle.parameters.size());
    for (const Type &parameter : shuffle.parameters)
      lists.push_back(randomValues(test, parameter.scalar, FewItems * parameter.width));
    const size_t width = shuffle.parameters[0].width;
    test.expect(callWith(shuffle, lists), generate(lists.back().size(), [&](size_t index) {
                  const size_t source = lists.back()[index] % (width * (lists.size() - 1));
                  return lists[source / width][index / shuffle.result->width * width + source % width];
                }));
  }
});

} // namespace
} // namespace libspirv::test
