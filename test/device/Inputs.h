// Arguments that lean toward where arithmetic goes wrong.

#pragma once

#include "test/device/harness/Test.h"

namespace libspirv::test {

/// The zeros, the ends of the ranges, and the other values that deserve to meet each other.
Bits specialValues(Scalar type);

uint64_t randomValue(Test &test, Scalar type);

constexpr size_t FewItems = 32, ManyItems = 4000;

/// One list for each type, all of one length: `count` random values. With more than FewItems, every combination of the
/// special values of up to two types comes first, and 8 bits are tried exhaustively; with ManyItems, so are 16.
std::vector<Bits> argumentsFor(Test &test, const std::vector<Scalar> &types, size_t count);

/// The same for the parameters of `builtin` that are not pointers. A vector or a respelt copy gets a few of them.
std::vector<Bits> argumentsFor(Test &test, const Export &builtin, size_t count);

/// Calls `builtin` with lists of elements, which are cut or repeated to a whole number of calls.
Outcome callWith(const Builtin &builtin, const std::vector<Bits> &arguments);

bool isSubnormal(Scalar type, uint64_t bits);

/// What a builtin may take its arguments for where subnormals are flushed: each as it is, or as a zero of either sign.
/// That is the OpenCL C specification's "Edge Case Behavior in Flush To Zero Mode".
std::vector<Bits> withAnyFlushed(const Export &builtin, const Bits &arguments);

/// For a Selection. No instruction takes more than two elements, so icpx's default model is spared the wider forms.
inline std::function<bool(const Export &)> narrowIfRelaxed(const Test &test) {
  return [&](const Export &entry) { return !test.isRelaxed || entry.parameters[0].width <= 2; };
}

/// Checks each element of the result against `expected` of the same element of each argument, which gives bits, or
/// nothing where the result is undefined. In icpx's default model arguments and result may be flushed.
using Elementwise = std::function<std::optional<uint64_t>(const Bits &)>;
void checkElementwise(Test &test, const Builtin &builtin, size_t count, const Elementwise &expected);

} // namespace libspirv::test
