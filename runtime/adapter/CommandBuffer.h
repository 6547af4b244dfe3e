// What DPC++ makes of a SYCL graph. Each of its commands is one step of the device's graph.

#pragma once

#include "runtime/adapter/Command.h"

/// A launch that may be updated. Launch.cpp defines it.
struct ur_exp_command_buffer_command_handle_t_;

struct ur_exp_command_buffer_handle_t_ : libspirv::adapter::Object {
  /// The caller holds `lock`.
  void waitUntilIdle() const;
  [[nodiscard]] libspirv::adapter::Command command(libspirv::device::Graph::Step step) {
    return {device, *graph, nullptr, &uses, step};
  }

  std::shared_ptr<ur_context_handle_t_> context;
  ur_device_handle_t device;
  ur_exp_command_buffer_desc_t description;
  libspirv::adapter::BufferUses uses = {};
  /// They keep their programs loaded.
  std::vector<std::shared_ptr<ur_exp_command_buffer_command_handle_t_>> launches = {};
  std::unique_ptr<libspirv::device::Graph> graph = device->device->createGraph();
  libspirv::device::Graph::Step steps = 0;

  std::recursive_mutex lock = {};
  /// The end of the latest run.
  std::unique_ptr<libspirv::device::Event> lastRun = {};
  std::atomic<libspirv::device::Watcher::Mark> lastMark = 0;
};

namespace libspirv::adapter {

/// The parameters that place a command in its buffer. The device says that it takes no events there.
struct GraphOrder {
  uint32_t count;
  const ur_exp_command_buffer_sync_point_t *after;
  ur_exp_command_buffer_sync_point_t *point;
};

ur_result_t append(ur_exp_command_buffer_handle_t buffer, GraphOrder order,
                   const std::function<void(const Command &)> &body);

} // namespace libspirv::adapter

// The parameters with which every function that appends a command ends, of which `GRAPH_ORDER` takes those that matter.
#define GRAPH_PARAMETERS                                                                                               \
  uint32_t count, const ur_exp_command_buffer_sync_point_t *after, uint32_t, const ur_event_handle_t *,                \
      ur_exp_command_buffer_sync_point_t *point, ur_event_handle_t *,                                                  \
      [[maybe_unused]] ur_exp_command_buffer_command_handle_t *handle
#define GRAPH_ORDER {count, after, point}
