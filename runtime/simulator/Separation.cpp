#include "runtime/simulator/Separation.h"

#include "runtime/simulator/commands/CommandChecks.h"

namespace libspirv::simulator {

Separation::Separation(Machine &machine, const Options &options)
    : machine(machine), options(options), findings(options.report) {
  observation.observers = {&starter, &hostMemory};
  catchHostFaults([this](const HostFault &fault) { return resolve(fault); });
}

Separation::~Separation() { catchHostFaults(nullptr); }

bool Separation::suspects(std::span<const ArgumentPlace> pointers, const std::vector<device::Bytes> &arguments) const {
  return std::ranges::any_of(pointers, [&](ArgumentPlace place) {
    uint64_t address = 0;
    std::memcpy(&address, &arguments[place.argument][place.offset], sizeof address);
    return address != 0 && !isHidden(address) && machine.memory.blockAround(address).empty() && isMapped(address, 1);
  });
}

bool Separation::resolve(const HostFault &fault) {
  const Observation *checked = options.observation;
  if (!isHidden(fault.address))
    return options.commands && options.commands->resolve(fault);
  const uint64_t address = revealed(fault.address);
  if (machine.memory.blockAround(address).empty())
    return false;
  const CallStack here = CallStack::here(fault.instruction);
  findings.reportForHost(Mistake::DeviceMemory, "", here, {}, [&] {
    Description description{"the host uses device memory, which only kernels and copies can reach",
                            {{"the host " + Findings::verbFor(fault.writes, false), here.location()}}};
    if (const Region *region = checked && checked->regions ? checked->regions->find(address) : nullptr)
      description.notes.push_back(Findings::inRegion(*region, int64_t(address - region->start)));
    return description;
  });
  return false;
}

} // namespace libspirv::simulator
