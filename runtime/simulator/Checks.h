#pragma once

#include "runtime/simulator/Options.h"
#include "runtime/simulator/commands/CommandChecks.h"
#include "runtime/simulator/observers/Alignment.h"
#include "runtime/simulator/observers/Barriers.h"
#include "runtime/simulator/observers/Bounds.h"
#include "runtime/simulator/observers/Collectives.h"
#include "runtime/simulator/observers/Definedness.h"
#include "runtime/simulator/observers/HostMemory.h"
#include "runtime/simulator/observers/Races.h"

namespace libspirv::simulator {

/// All the checks as one observer, since a virtual call for each would take as long as they do. They must outlive the
/// device's allocations, and be gone before the device.
class Checks final : public Observer {
public:
  Checks(Observation &observation, Findings::Tell tell)
      : observation(observation), findings(std::move(tell)), definedness(observation, findings) {
    observation.observers.push_back(this);
    observation.regions = &regions;
  }

  void attachTo(Options &options) {
    options.observation = &observation;
    options.definedness = &definedness;
    options.commands = &commands;
  }

  /// Between launches, has the places that were reported be reported again.
  void forget() { findings.forget(); }

  void start(const ObservedLaunch &launch) override {
    findings.start(launch);
    races.start(launch);
    barriers.start(launch);
    collectives.start(launch);
    definedness.start(launch);
    hostMemory.start(launch);
    commands.start(launch);
  }

  void finish(const ObservedLaunch &) override {
    // A fault leaves collectives that not all have reached.
    if (std::uncaught_exceptions() == 0)
      collectives.finish();
    commands.finish();
  }

  // The commands come first, since they open the pages that the others read.
  void approach(const WorkItem &workItem, const Access &access) override {
    commands.access(access);
    alignment.access(workItem, access);
    definedness.approach(access);
  }

  void access(const WorkItem &workItem, const Access &access) override {
    commands.access(access);
    alignment.access(workItem, access);
    hostMemory.access(workItem, access);
    bounds.access(workItem, access);
    races.access(workItem, access);
  }

  void fence(const WorkItem &workItem, Order order) override { races.fence(workItem, order); }

  void arrive(const WorkItem &workItem, const Barrier &barrier) override {
    races.arrive(workItem, barrier);
    barriers.arrive(workItem, barrier);
  }

  void leave(const WorkItem &workItem, const Barrier &barrier) override {
    races.leave(workItem, barrier);
    barriers.leave(workItem, barrier);
  }

  void reach(const WorkItem &workItem, const Collective &collective) override {
    collectives.reach(workItem, collective);
  }

private:
  Observation &observation;
  Regions regions;
  Findings findings;
  Alignment alignment{findings};
  Bounds bounds{findings};
  HostMemory hostMemory{findings};
  Races races{findings};
  Barriers barriers{findings};
  Collectives collectives{findings};
  Definedness definedness;
  CommandChecks commands{regions, definedness, findings};
};

} // namespace libspirv::simulator
