// The driver's vprintf(format, arguments), whose arguments lie in memory, each aligned to its size.

#include "runtime/simulator/models/Format.h"
#include "runtime/simulator/models/Model.h"

namespace libspirv::simulator::ptx {
namespace {

void print(Lane &lane, Operands operands) {
  uint64_t address = operands.get(2);
  const auto number = [&](size_t bytes) {
    address = (address + bytes - 1) / bytes * bytes + bytes;
    uint64_t value = 0;
    std::memcpy(&value, reinterpret_cast<const void *>(address - bytes), bytes);
    return value;
  };
  const auto string = [&] { return std::string(reinterpret_cast<const char *>(number(8))); };
  lane.dispatch->output += formatText(operands.get<const char *>(1), {number, string});
  operands.set(0, 0);
}

} // namespace

Rules printfRules() { return {{"vprintf", print}}; }

} // namespace libspirv::simulator::ptx
