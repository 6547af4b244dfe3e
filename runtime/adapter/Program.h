#pragma once

#include "runtime/adapter/Limits.h"
#include "runtime/device/Assumptions.h"

#include <map>

namespace libspirv::adapter {

/// What a kernel's attributes ask of its launches. Zero is no demand.
struct Demands {
  Size3 groupSize{}, maxGroupSize{};
  size_t maxWorkItems = 0;
  uint32_t subGroupSize = 0;
};

/// One image, loaded on one device, with what DPC++ knows about it.
struct Module {
  ur_device_handle_t device;
  std::unique_ptr<Program> program;
  size_t bytes = 0;
  std::map<std::string, Demands> demands = {};
  /// Of each kernel that has a specialized entry.
  std::map<std::string, device::Assumptions> assumptions = {};
  /// The symbol of each device global, by its id.
  std::map<std::string, std::string> variables = {};
};

} // namespace libspirv::adapter

/// Each image is complete when DPC++ makes it, so to build does nothing, and to link only gathers them.
struct ur_program_handle_t_ : libspirv::adapter::Object {
  std::shared_ptr<ur_context_handle_t_> context;
  std::vector<std::shared_ptr<const libspirv::adapter::Module>> modules;
  ur_program_binary_type_t type = UR_PROGRAM_BINARY_TYPE_NONE;
};
