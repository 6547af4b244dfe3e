#pragma once

#include "test/device/math/Reference.h"

namespace libspirv::test {

using Arguments = std::array<Real, 3>;
using Exact = std::function<Real(const Arguments &)>;

struct MathFunction {
  /// Without __spirv_ocl_.
  std::string name;
  Exact exact;
  /// For half, float and double. Zero means correctly rounded.
  std::array<double, 3> ulps;

  /// What it stores through its pointer. For an integer, here or in `exact`, NaN means that any will do.
  Exact second = nullptr;
  /// The arguments for which the bound holds, if not all.
  std::function<bool(const Arguments &)> domain = nullptr;
  /// Errors count in ULP of the result or of this, whichever is greater.
  Real floor = 0;
  /// The specification gives no bound in ULP, so this one is ours.
  bool isOurBound = false;

  [[nodiscard]] std::string builtinName() const { return name.starts_with("__") ? name : "__spirv_ocl_" + name; }
  [[nodiscard]] double bound(Scalar type) const { return ulps[type.bits / 32]; }
  [[nodiscard]] bool isDefinedAt(const Arguments &arguments) const { return !domain || domain(arguments); }

  /// In ULP, and infinite for a result that breaks a rule on exactness.
  [[nodiscard]] double error(Scalar type, const Arguments &arguments, Real result, Real expected) const;
};

const std::vector<MathFunction> &mathFunctions();

} // namespace libspirv::test
