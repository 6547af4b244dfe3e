#pragma once

#include "runtime/simulator/observation/Regions.h"
#include "runtime/simulator/scheduler/Aperture.h"

namespace libspirv::simulator {

/// Tells observers what the running work-item does. Code that was compiled for it holds its address.
class Observation {
public:
  std::vector<Observer *> observers;
  bool followsBlocks = false;
  /// If set, it lays out the memory.
  Regions *regions = nullptr;

  void start(const ObservedLaunch &started, const Aperture &space);
  void finish();

  template <typename... Parameters, typename... Arguments>
  void tell(void (Observer::*event)(const WorkItem &, Parameters...), const Arguments &...arguments) {
    update();
    for (Observer *observer : observers)
      (observer->*event)(workItem, arguments...);
  }

  [[gnu::always_inline]] void tell(Access &access) {
    if (locate(access))
      for (Observer *observer : observers)
        observer->access(workItem, access);
  }

  void tellApproach(Access access) {
    if (locate(access))
      for (Observer *observer : observers)
        observer->approach(workItem, access);
  }

  /// Returns whether it is of global or local memory.
  [[gnu::always_inline]] bool locate(Access &access) {
    access.address = revealed(access.address);
    access.isLocal = aperture->isLocal(access.address);
    // The rest of the aperture is private memory, and the registers.
    if (!access.isLocal && aperture->holds(access.address))
      return false;
    update();
    if (regions)
      regions->locate(workItem, access);
    return true;
  }

  const WorkItem &runningWorkItem() {
    update();
    return workItem;
  }

  /// For a debugger. Returns false if no work-item is running on this thread.
  [[nodiscard]] bool stopRunningWorkItem() const {
    if (!aperture || !aperture->isPrivate(reinterpret_cast<uint64_t>(__builtin_frame_address(0))))
      return false;
    return aperture->registers().stops = true;
  }

private:
  void update() {
    const Registers &registers = aperture->registers();
    const device::Dim3 size = registers.groupSize, id = registers.workItem;
    if (registers.group != group || reinterpret_cast<uint64_t>(registers.localMemory) != workItem.localMemory)
      updateGroup(registers);
    workItem.inGroup = (id.z * size.y + id.y) * size.x + id.x;
    workItem.id = firstOfGroup + workItem.inGroup;
    workItem.location = registers.location;
  }

  void updateGroup(const Registers &registers);

  ObservedLaunch launch;
  const Aperture *aperture = nullptr;
  WorkItem workItem{};
  device::Dim3 group;
  size_t firstOfGroup = 0;
  std::vector<uint64_t> localMemories;
};

} // namespace libspirv::simulator
