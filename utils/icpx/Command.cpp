#include "utils/icpx/Command.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/Regex.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace libspirv::icpx {
namespace {

bool isAmong(StringRef word, std::initializer_list<StringRef> names) {
  return any_of(names, [&](StringRef name) { return name.ends_with("=") ? word.starts_with(name) : word == name; });
}

} // namespace

Command::Command(ArrayRef<const char *> arguments) {
  BumpPtrAllocator allocator;
  SmallVector<const char *> expanded(arguments);
  // icpx will say what is wrong with a response file.
  consumeError(cl::ExpansionContext(allocator, cl::TokenizeGNUCommandLine).expandResponseFiles(expanded));
  for (const char *word : expanded)
    if (!words.empty() && isAmong(words.back(), {"-o", "-target", "-fp-model", "--sysroot"}))
      words.back() += '=' + std::string(word);
    else
      words.emplace_back(word);
}

bool Command::has(std::initializer_list<StringRef> names) const { return isOn(names, {}); }

bool Command::isOn(std::initializer_list<StringRef> on, std::initializer_list<StringRef> off) const {
  for (const std::string &word : reverse(words))
    if (isAmong(word, on) || isAmong(word, off))
      return isAmong(word, on);
  return false;
}

std::optional<std::string> Command::valueOf(StringRef name) const {
  for (StringRef word : reverse(words))
    if (word.consume_front(name))
      return word.str();
  return std::nullopt;
}

bool Command::links() const { return !has({"-c", "-S", "-E", "-M", "-MM", "-fsyntax-only", "-fsycl-device-only"}); }

/// A triple has its GPU in a further option, which may be quoted with others for -Xsycl-target-backend.
std::string Command::targets() const {
  std::string list = valueOf("-fsycl-targets=").value_or("");
  for (const StringRef word : words)
    if (word.contains("--offload-arch="))
      list += ',' + word.split("--offload-arch=").second.str();
  return isSycl() ? list : "";
}

bool Command::isForNvidia() const { return Regex("nvptx64|sm_[0-9]").match(targets()); }
bool Command::isForAmd() const { return Regex("amdgcn|gfx[0-9]").match(targets()); }

std::set<std::string> Command::amdGpus() const {
  std::set<std::string> gpus;
  const std::string list = targets();
  const Regex gpu("(gfx[0-9a-f]+)(.*)");
  for (SmallVector<StringRef> parts{"", "", list}; gpu.match(parts[2], &parts);)
    gpus.insert(parts[1].str());
  return gpus;
}

bool Command::hasFastMath() const {
  return isOn({"-ffast-math", "-Ofast", "-funsafe-math-optimizations", "-fp-model=fast=2", "-ffp-model=aggressive"},
              {"-fno-fast-math", "-fno-unsafe-math-optimizations", "-fp-model=", "-ffp-model="});
}

std::string Command::host() const {
  return Triple::normalize(valueOf("--target=").value_or(valueOf("-target=").value_or(sys::getProcessTriple())));
}

bool Command::hasNarrowLong() const { return Triple(host()).isOSWindows(); }

bool Command::hasUnsignedChar() const {
  const std::initializer_list<StringRef> unsignedChar = {"-funsigned-char", "-fno-signed-char"};
  const std::initializer_list<StringRef> signedChar = {"-fsigned-char", "-fno-unsigned-char"};
  const bool isDefault = !has(unsignedChar) && !has(signedChar);
  return isDefault ? !Triple(host()).isX86() && !hasNarrowLong() : isOn(unsignedChar, signedChar);
}

std::vector<std::string> Command::linkerInputs() const {
  std::vector<std::string> files;
  copy_if(words, std::back_inserter(files),
          [](StringRef word) { return !word.starts_with("-") && (word.ends_with(".o") || word.ends_with(".a")); });
  return files;
}

} // namespace libspirv::icpx
