// Becomes the user's icpx, with our library for each GPU target. Its own arguments come first, so the user's win.

#include "Configuration.h"
#include "runtime/device/Error.h"
#include "utils/icpx/Inputs.h"
#include "utils/icpx/VendorTools.h"
#include "utils/images/DeviceImages.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Process.h"

#include <cstring>
#include <iostream>
#include <unistd.h>

using namespace libspirv::icpx;
using libspirv::device::Error;
using llvm::append_range;
namespace fs = std::filesystem;

namespace {

using Words = std::vector<std::string>;

/// The option names one file for all targets. NVIDIA's link sees no -Xarch, so it is AMD's file that goes under one.
Words libraryArguments(const Compiler &compiler, const Command &command) {
  Words words;
  const auto use = [&](const char *triple, const std::set<std::string> &architectures) {
    const std::string file = compiler.libraryFor(triple, command).string();
    for (const std::string &architecture : architectures) {
      if (!architecture.empty())
        words.push_back("-Xarch_" + architecture);
      words.push_back("-fsycl-libspirv-path=" + file);
    }
    // So that a build system compiles again when the file changes.
    append_range(words, Words{"-Xclang", "-fdepfile-entry=" + file});
  };
  if (command.isForNvidia())
    use("nvptx64-nvidia-cuda", {""});
  if (command.isForAmd() && !command.isForNvidia())
    use("amdgcn-amd-amdhsa", {""});
  else if (command.isForAmd())
    use("amdgcn-amd-amdhsa", compiler.names == Names::Earlier ? command.amdGpus() : std::set<std::string>{"amdgcn"});
  return words;
}

Words optionArguments(const Compiler &compiler, const Command &command) {
  Words words;
  // The earlier compilers have neither option.
  if (compiler.names == Names::Earlier)
    return words;
  if (command.isForNvidia() && command.hasFastMath())
    append_range(words, Words{"-mllvm", "-nvvm-reflect-add=LIBSPIRV_FAST_MATH=1"});
  if (command.isForAmd() && command.isOn({"-munsafe-fp-atomics"}, {"-mno-unsafe-fp-atomics"}))
    append_range(words, Words{"-mllvm", "-amdgpu-oclc-unsafe-fp-atomics"});
  return words;
}

Words linkArguments(const Compiler &compiler, const Command &command) {
  Words words;
  // Without DPC++'s setvars.sh the program would not find the SYCL runtime, nor the linker what that needs.
  const fs::path runtime = compiler.root / "lib";
  if (exists(runtime / "libsycl.so") &&
      !llvm::StringRef(llvm::sys::Process::GetEnv("LD_LIBRARY_PATH").value_or("")).contains(runtime.string()))
    append_range(words, Words{"-Xlinker", "-rpath=" + runtime.string(), "-Xlinker", "-rpath-link=" + runtime.string()});
  const Words foreign = foreignObjects(command.linkerInputs());
  for (const std::string &object : foreign)
    std::cerr << "libspirv-icpx: warning: " << object << " was compiled without libspirv, and keeps Intel's library\n";
  if (!foreign.empty())
    words.push_back("-Wl,--defsym=" + libspirv::images::MixedSymbol.str() + "=1");
  return words;
}

Words addedArguments(const fs::path &program, const Command &command) {
  Words words;
  if (std::error_code absent;
      fs::equivalent(program, +built::Icpx, absent) &&
      !command.has({"--target=", "-target=", "--sysroot=", "--gcc-toolchain=", "--gcc-install-dir="}))
    for (const llvm::StringRef flag : llvm::split(+built::IcpxFlags, ';'))
      if (!flag.empty())
        words.push_back(flag.str());
  if (!command.isForNvidia() && !command.isForAmd())
    return words;

  const Compiler compiler = Compiler::identify(program);
  append_range(words, libraryArguments(compiler, command));
  append_range(words, optionArguments(compiler, command));
  if (command.isForNvidia())
    append_range(words, cudaArguments(compiler, command));
  if (command.isForAmd())
    append_range(words, rocmArguments(compiler, command));
  if (command.links())
    append_range(words, linkArguments(compiler, command));
  return words;
}

std::string forShell(llvm::StringRef word) {
  const auto isPlain = [](char c) { return llvm::isAlnum(c) || std::strchr("_-+=/.,:@%", c); };
  return !word.empty() && llvm::all_of(word, isPlain) ? word.str()
                                                      : "'" + llvm::join(llvm::split(word, '\''), "'\\''") + "'";
}

} // namespace

int main(int argc, char **argv) try {
  std::vector<const char *> arguments(argv + 1, argv + argc);
  const bool shows = std::erase(arguments, llvm::StringRef("--show")) != 0;
  const fs::path program = findIcpx();
  Words words = addedArguments(program, Command(arguments));
  if (!words.empty()) {
    words.insert(words.begin(), "--start-no-unused-arguments");
    words.emplace_back("--end-no-unused-arguments");
  }
  words.insert(words.begin(), program.string());
  append_range(words, arguments);
  if (shows) {
    std::cout << llvm::join(llvm::map_range(words, forShell), " ") << '\n';
    return 0;
  }

  std::vector<char *> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string &word) { return word.data(); });
  execv(program.c_str(), pointers.data());
  throw Error("cannot execute ", program, ": ", std::strerror(errno));
} catch (const std::exception &error) {
  std::cerr << "libspirv-icpx: error: " << error.what() << '\n';
  return 1;
}
