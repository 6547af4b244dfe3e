// What keeps the host's memory and the device's apart in every run, as a discrete GPU does.

#pragma once

#include "runtime/simulator/Options.h"
#include "runtime/simulator/lowering/Pointers.h"
#include "runtime/simulator/observation/Observation.h"
#include "runtime/simulator/observers/HostMemory.h"
#include "runtime/simulator/scheduler/Guest.h"

namespace libspirv::simulator {

class Separation {
public:
  /// The options must have a `report`.
  Separation(Machine &machine, const Options &options);
  Separation(const Separation &) = delete;
  ~Separation();

  /// Whether a pointer at one of those places in the arguments points to the host's ordinary memory.
  [[nodiscard]] bool suspects(std::span<const ArgumentPlace> pointers,
                              const std::vector<device::Bytes> &arguments) const;

  /// For such a launch. It finds only accesses to that memory.
  Observation observation;

private:
  struct Starter final : Observer {
    explicit Starter(Findings &findings) : findings(findings) {}
    void start(const ObservedLaunch &launch) override { findings.start(launch); }

    Findings &findings;
  };

  bool resolve(const HostFault &fault);

  Machine &machine;
  const Options &options;
  Findings findings;
  Starter starter{findings};
  HostMemory hostMemory{findings};
};

} // namespace libspirv::simulator
