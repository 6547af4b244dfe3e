// The ROCm runtime's side of OCKL's printf. A message is 64-bit words: a control word, the format, then the arguments,
// with each string padded to whole words after its NUL. It arrives in packets of up to seven. The runtime takes
// the length of a string argument to be what it printed, after any width and precision.

#include "runtime/simulator/models/Format.h"
#include "runtime/simulator/models/Model.h"

#include <utility>

namespace libspirv::simulator::amdgcn {
namespace {

std::string formatMessage(std::span<const uint64_t> rest) {
  const auto word = [&](size_t = 8) {
    if (rest.empty())
      throw Error("a printf message is shorter than its format asks for");
    return std::exchange(rest, rest.subspan(1)).front();
  };
  const auto string = [&] {
    const std::string_view bytes(reinterpret_cast<const char *>(rest.data()), rest.size_bytes());
    if (bytes.find('\0') == std::string::npos)
      throw Error("a string in a printf message has no end");
    return std::string(bytes.substr(0, bytes.find('\0')));
  };
  const auto skip = [&](size_t characters) {
    for (size_t index = 0; index <= characters / 8; ++index)
      word();
  };
  if (word() > 1)
    throw Error("a printf message has a bad control word");
  const std::string format = string();
  skip(format.size());
  std::string output = formatText(format, {word, string, skip});
  if (!rest.empty())
    throw Error("a printf message is longer than its format asks for");
  return output;
}

// long2 __ockl_hostcall_preview(service, descriptor, seven words)
void hostcall(Lane &lane, Operands operands) {
  constexpr uint64_t PrintfService = 2, Begin = 1, End = 2, LengthShift = 5, IdShift = 8;
  if (operands.get(2) != PrintfService)
    throw Error("unknown hostcall service ", operands.get(2));
  std::vector<std::vector<uint64_t>> &messages = lane.dispatch->printfMessages;
  uint64_t reply = operands.get(3);
  if (reply & Begin) {
    reply = (reply & ((1 << IdShift) - 1) & ~Begin) | messages.size() << IdShift;
    messages.emplace_back();
  }
  std::vector<uint64_t> &message = messages.at(reply >> IdShift);
  for (size_t index = 0; index < (reply >> LengthShift & 7); ++index)
    message.push_back(operands.get(4 + index));
  if (reply & End) {
    const std::string output = formatMessage(message);
    lane.dispatch->output += output;
    reply = output.size();
  }
  operands.set(0, reply);
  operands.set(1, 0);
}

} // namespace

Rules printfRules() { return {{"__ockl_hostcall_preview", hostcall}}; }

} // namespace libspirv::simulator::amdgcn
