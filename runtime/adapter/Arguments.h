#pragma once

#include "runtime/adapter/Command.h"

namespace libspirv::adapter {

/// A kernel's arguments. To set and place them again allocates nothing.
class Arguments {
public:
  /// Null gives zeros.
  void setValue(size_t index, const void *value, size_t bytes);
  void setLocal(size_t index, size_t bytes);
  void setMemory(size_t index, ur_mem_handle_t memory, const ur_kernel_arg_mem_obj_properties_t *properties);

  [[nodiscard]] size_t count() const { return values.size(); }

  /// Brings the buffers to the command's device, and lays out the local memory after what `launch` has already.
  const std::vector<Bytes> &place(const Command &command, Launch &launch, const std::string &kernel);

private:
  /// What a value is made from at each launch.
  struct Source {
    size_t localBytes = 0;
    ur_mem_handle_t memory = nullptr;
    Access access = Access::Read;
  };

  std::vector<Bytes> values;
  std::vector<Source> sources;
  std::vector<LocalArgument> locals;
};

} // namespace libspirv::adapter
