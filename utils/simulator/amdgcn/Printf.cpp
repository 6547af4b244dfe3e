// The ROCm runtime's side of OCKL's printf. A message is 64-bit words: a control word, the format, then the arguments,
// with each string padded to whole words after its NUL. It arrives in packets of up to seven.

#include "utils/simulator/Model.h"

#include <cstdio>

namespace libspirv::simulator::amdgcn {
namespace {

class Formatter {
public:
  explicit Formatter(std::span<const uint64_t> message) : rest(message) {}

  std::string format() {
    if (word() > 1)
      throw Error("a printf message has a bad control word");
    const std::string format = string();
    std::string output;
    for (size_t at = 0; at < format.size(); ++at) {
      const size_t end = format[at] == '%' ? format.find_first_of("%diouxXcfFeEgGaAsp", at + 1) : at;
      if (end == std::string::npos)
        throw Error("a printf format ends inside a conversion");
      output += end == at || format[end] == '%' ? format.substr(at, 1) : convert(format.substr(at, end + 1 - at));
      at = end;
    }
    if (!rest.empty())
      throw Error("a printf message is longer than its format asks for");
    return output;
  }

private : uint64_t word() {
    if (rest.empty())
      throw Error("a printf message is shorter than its format asks for");
    const uint64_t first = rest.front();
    rest = rest.subspan(1);
    return first;
  }

  std::string string() {
    std::string bytes;
    while (bytes.find('\0') == std::string::npos) {
      const uint64_t next = word();
      bytes.append(reinterpret_cast<const char *>(&next), sizeof next);
    }
    return bytes.substr(0, bytes.find('\0'));
  }

  template <typename T>
  static std::string print(const std::string &conversion, const std::vector<int> &stars, T value) {
    const auto into = [&](char *buffer, size_t size) {
      return stars.empty()       ? std::snprintf(buffer, size, conversion.c_str(), value)
             : stars.size() == 1 ? std::snprintf(buffer, size, conversion.c_str(), stars[0], value)
                                 : std::snprintf(buffer, size, conversion.c_str(), stars[0], stars[1], value);
    };
    std::string output(into(nullptr, 0), '\0');
    into(output.data(), output.size() + 1);
    return output;
  }

  std::string convert(const std::string &conversion) {
    std::vector<int> stars(std::ranges::count(conversion, '*'));
    std::ranges::generate(stars, [&] { return int(word()); });
    if (conversion.back() == 's')
      return print(conversion, stars, string().c_str());
    if (std::strchr("fFeEgGaA", conversion.back()))
      return print(conversion, stars, std::bit_cast<double>(word()));
    return print(conversion, stars, word());
  }

  std::span<const uint64_t> rest;
};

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
    const std::string output = Formatter(message).format();
    lane.dispatch->output += output;
    reply = output.size();
  }
  operands.set(0, reply);
  operands.set(1, 0);
}

} // namespace

Rules printfRules() { return {{"__ockl_hostcall_preview", hostcall}}; }

} // namespace libspirv::simulator::amdgcn
