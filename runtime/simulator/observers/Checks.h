#pragma once

#include "runtime/simulator/observers/Barriers.h"
#include "runtime/simulator/observers/Bounds.h"
#include "runtime/simulator/observers/Observation.h"
#include "runtime/simulator/observers/Races.h"

namespace libspirv::simulator {

/// All the checks as one observer, since a virtual call for each would take as long as they do. They must outlive the
/// device's allocations, and be gone before the device.
class Checks final : public Observer {
public:
  Checks(Observation &observation, std::function<void(const std::string &)> tell) : findings(std::move(tell)) {
    observation.observers.push_back(this);
    observation.regions = &regions;
  }

  /// Between launches, has the places that were reported be reported again.
  void forget() { findings.forget(); }

  void start(const ObservedLaunch &launch) override {
    findings.start(launch);
    races.start(launch);
    barriers.start(launch);
  }

  void access(const Item &item, const Access &access) override {
    bounds.access(item, access);
    races.access(item, access);
  }

  void fence(const Item &item, Order order) override { races.fence(item, order); }

  void arrive(const Item &item, const Barrier &barrier) override {
    races.arrive(item, barrier);
    barriers.arrive(item, barrier);
  }

  void leave(const Item &item, const Barrier &barrier) override {
    races.leave(item, barrier);
    barriers.leave(item, barrier);
  }

private:
  Regions regions;
  Findings findings;
  Bounds bounds{findings};
  Races races{findings};
  Barriers barriers{findings};
};

} // namespace libspirv::simulator
