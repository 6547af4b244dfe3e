#pragma once

namespace libspirv::device {

/// The choices of the user's compiler that reach the library.
struct CompilerOptions {
  /// icpx's default floating-point model, as against -fp-model=precise: it flushes subnormals, approximates division
  /// and square roots, and does not mind the sign of a zero.
  bool isRelaxed = false;
  bool idsFitInInt = true;
  bool hasFastMath = false, assumesWholeSubGroups = false;
};

} // namespace libspirv::device
