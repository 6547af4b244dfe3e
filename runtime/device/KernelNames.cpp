#include "runtime/device/KernelNames.h"

#include "utils/common/Assumptions.h"

#include <cxxabi.h>
#include <memory>

namespace libspirv::device {
namespace {

constexpr size_t LongestName = 80;

std::string demangled(const std::string &symbol) {
  // DPC++ gives a kernel the symbol of its name's type-info string, which is this and the type.
  const std::string mangled = symbol.starts_with("_ZTS") ? symbol.substr(4) : symbol;
  const std::unique_ptr<char, void (*)(void *)> name(
      symbol.starts_with("_Z") ? abi::__cxa_demangle(mangled.c_str(), nullptr, nullptr, nullptr) : nullptr, std::free);
  return name ? name.get() : symbol;
}

/// Puts `instead` in the place of each outermost pair of brackets, and of what they hold.
std::string withoutBrackets(std::string_view name, char opening, char closing, std::string_view instead) {
  std::string rest;
  int depth = 0;
  for (const char letter : name)
    if (letter == opening && depth++ == 0)
      rest += instead;
    else if (letter == closing && depth > 0)
      --depth;
    else if (depth == 0)
      rest += letter;
  return rest;
}

void eraseAll(std::string &name, std::string_view part) {
  for (size_t place = 0; (place = name.find(part, place)) != std::string::npos;)
    name.erase(place, part.size());
}

/// A rounded range has the kernel as its template's last argument.
std::string unwrapped(const std::string &name) {
  if (!name.starts_with("detail::RoundedRangeKernel") && !name.starts_with("detail::__pf_kernel_wrapper<"))
    return name;
  size_t start = name.size() - 2;
  for (int depth = 0; start != 0 && (depth != 0 || (name[start] != '<' && name[start] != ',')); --start)
    depth += (name[start] == '>') - (name[start] == '<');
  start = name.find_first_not_of(' ', start + 1);
  return name.substr(start, name.find_last_not_of(' ', name.size() - 2) + 1 - start);
}

} // namespace

std::string shortKernelName(const std::string &entry) {
  std::string name = demangled(common::kernelOfEntry(entry));
  eraseAll(name, "(anonymous namespace)::");
  name = withoutBrackets(name, '(', ')', "");
  for (const char *noise : {"sycl::_V1::", "::operator const", "{", "}"})
    eraseAll(name, noise);
  name = unwrapped(name);
  return name.size() > LongestName ? withoutBrackets(name, '<', '>', "<...>") : name;
}

std::string describeKernel(const std::string &entry) { return "kernel '" + shortKernelName(entry) + '\''; }

} // namespace libspirv::device
