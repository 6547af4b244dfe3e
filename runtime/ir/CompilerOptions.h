#pragma once

namespace libspirv::device {

/// The choices of the user's compiler that reach the library.
struct CompilerOptions {
  bool flushToZero = false;
  bool idsFitInInt = true;
};

} // namespace libspirv::device
