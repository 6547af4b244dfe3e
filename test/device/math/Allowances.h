// Where a function is held to less than OpenCL asks. docs/accuracy.md lists the same.

#pragma once

#include "test/device/math/Functions.h"

namespace libspirv::test {

/// In ULP, for the test's GPU, floating-point model and bias.
double boundFor(const Test &test, const MathFunction &function, Scalar type);

/// Whether the results that OpenCL prescribes for zeros, infinities and NaN must be exact, and not only in the bound.
bool obeysSpecialRules(const Test &test, const MathFunction &function, Scalar type);

/// Whether no bound holds for these arguments in the test's model.
bool isExcused(const Test &test, const MathFunction &function, Scalar type, const Arguments &arguments);

/// What icpx's default model adds to the bound, since AMD's back end then makes exp(x) into exp2(x * log2(e)).
double errorOfApproximation(const Test &test, const MathFunction &function, Scalar type, const Arguments &arguments);

} // namespace libspirv::test
