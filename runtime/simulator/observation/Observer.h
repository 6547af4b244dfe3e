// What can be seen of a running kernel. Neither the scheduler nor the models know that anything is watching.

#pragma once

#include "runtime/device/Device.h"

namespace libspirv::simulator {

/// The system's is the device's here, since the host does not run beside a kernel.
enum class Scope : uint8_t { WorkItem, SubGroup, WorkGroup, Device };

struct Order {
  bool acquires : 1 = false, releases : 1 = false;
  Scope scope = Scope::WorkItem;
};

struct alignas(8) Manner {
  bool reads = false, writes = false, isAtomic = false;
  /// A compare-exchange is one even if it fails, and so writes nothing.
  bool isUpdate = false;
  /// As memset does, with one byte.
  bool repeats = false;
  /// The bits of the address that must be zero.
  uint8_t alignmentMask = 0;
  Order order = {};
};

struct Region;
class GlobalMemory;

/// Of global or local memory. A plain one is seen before it happens, and an atomic one after.
struct Access {
  uint64_t address;
  size_t bytes;
  Manner manner;
  /// What a plain write is about to store, unless it stands for a read too.
  const std::byte *stored = nullptr;
  bool isLocal = false;
  /// What it was meant for, if the Observation has Regions and they know the memory.
  const Region *region = nullptr;
  int64_t offset = 0;
};

/// Where the work-items of a sub-group or a work-group wait for one another. By itself it orders no memory.
struct Barrier {
  Scope scope;
  const void *instruction;
  /// Those that pass the same value meet.
  uint64_t party = 0;
};

/// What all the work-items of a group must reach, with the same argument.
struct Collective {
  Scope scope;
  uint32_t argument;
  /// Null if it is not known, or if they may be at different lines.
  const char *line;

  bool operator==(const Collective &) const = default;
};

struct WorkItem {
  /// Linear ids: in the launch, of its work-group, and within that.
  size_t id, group;
  unsigned inGroup;
  /// A small number for its work-group, which passes to another when that has ended.
  unsigned slot;
  uint64_t localMemory;
  /// Its source line, or null.
  const char *location;
};

struct ObservedLaunch {
  std::string kernel;
  device::Launch shape;
  unsigned lanes;
  GlobalMemory *memory = nullptr;
};

class Observer {
public:
  virtual ~Observer() = default;

  /// The launch stays valid until the next.
  virtual void start(const ObservedLaunch &launch) = 0;
  /// Also after a fault.
  virtual void finish(const ObservedLaunch &) {}
  /// Of the basic block with that number in its module. Only an Observation that follows blocks tells it.
  virtual void enter(const WorkItem &, unsigned /*block*/, unsigned /*instructions*/) {}
  /// Before an atomic access.
  virtual void approach(const WorkItem &, const Access &) {}
  virtual void access(const WorkItem &, const Access &) {}
  virtual void fence(const WorkItem &, Order) {}
  virtual void arrive(const WorkItem &, const Barrier &) {}
  virtual void leave(const WorkItem &, const Barrier &) {}
  virtual void reach(const WorkItem &, const Collective &) {}
  virtual void shuffle(const WorkItem &) {}
};

} // namespace libspirv::simulator
