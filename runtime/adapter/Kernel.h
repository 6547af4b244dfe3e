#pragma once

#include "runtime/adapter/Program.h"

namespace libspirv::adapter {

/// A value, or a piece of local memory.
struct Argument {
  Bytes value;
  size_t localBytes = 0;
};

/// With the local ones placed one after another.
struct PlacedArguments {
  std::vector<Bytes> values;
  size_t localBytes;
  std::vector<device::LocalArgument> localArguments = {};
};

} // namespace libspirv::adapter

struct ur_kernel_handle_t_ : libspirv::adapter::Object {
  /// `scratchBytes` of local memory come before all arguments.
  [[nodiscard]] libspirv::adapter::PlacedArguments placeArguments(size_t scratchBytes) const;
  [[nodiscard]] size_t maxGroupSize() const;

  std::shared_ptr<ur_program_handle_t_> program;
  std::string name;
  libspirv::device::Kernel &code;
  libspirv::adapter::Demands demands;
  std::vector<libspirv::adapter::Argument> arguments = {};
};
