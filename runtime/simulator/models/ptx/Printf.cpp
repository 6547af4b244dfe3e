// The driver's system calls that print, after NVIDIA's PTX Interoperability Guide.

#include "runtime/simulator/models/Format.h"
#include "runtime/simulator/models/Model.h"

namespace libspirv::simulator::ptx {
namespace {

// vprintf(format, arguments). The arguments lie in memory, each aligned to its size.
void print(Lane &lane, Operands operands) {
  uint64_t address = operands.get(2);
  const auto number = [&](size_t bytes) {
    address = (address + bytes - 1) / bytes * bytes + bytes;
    uint64_t value = 0;
    std::memcpy(&value, reinterpret_cast<const void *>(address - bytes), bytes);
    return value;
  };
  const auto string = [&] {
    const auto *text = reinterpret_cast<const char *>(revealed(number(8)));
    return std::string(text ? text : "(null)");
  };
  lane.dispatch->print(stdout, formatText(operands.get<const char *>(1), {number, string}));
  operands.set(0, 0);
}

// __assertfail(message, file, line, function, characterSize)
void failAssertion(Lane &lane, Operands operands) {
  const auto string = [&](size_t operand) { return std::string(operands.get<const char *>(operand)); };
  const auto point = [](Dim3 id) { return device::text('[', id.x, ',', id.y, ',', id.z, ']'); };
  lane.dispatch->print(stderr, device::text(string(1), ':', operands.get<uint32_t>(2), ": ", string(3), ": block: ",
                                            point(lane.registers().group), ", thread: ", point(lane.localId),
                                            " Assertion `", string(0), "` failed.\n"));
  lane.trap();
}

} // namespace

Rules printfRules() { return {{"vprintf", print}, {"__assertfail", failAssertion}}; }

} // namespace libspirv::simulator::ptx
