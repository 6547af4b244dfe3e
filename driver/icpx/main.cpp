// Becomes the user's icpx, with our library for each GPU target. It first asks that icpx what the command means.

#include "driver/icpx/Additions.h"
#include "driver/icpx/Ccache.h"
#include "driver/icpx/Respelling.h"
#include "utils/common/Error.h"

#include "llvm/ADT/StringExtras.h"

#include <cstring>
#include <iostream>
#include <unistd.h>

using namespace libspirv::icpx;
using llvm::append_range;
namespace fs = std::filesystem;

namespace {

/// A link or a script that is named icpx may lead back here.
std::pair<fs::path, Plan> findCompiler(const Words &arguments) {
  using libspirv::common::Error;
  for (const fs::path &program : compilerCandidates())
    if (Plan plan(program, arguments); plan.messages.empty())
      throw Error(program, " is not a DPC++ compiler: set LIBSPIRV_ICPX to one");
    else if (!plan.leadsBackHere())
      return {program, std::move(plan)};
  if (const char *named = std::getenv("LIBSPIRV_ICPX"); named && *named)
    throw Error("LIBSPIRV_ICPX is '", named, "', which runs libspirv-icpx again: set it to DPC++'s own icpx");
  throw Error("there is no icpx and no open-source DPC++ on PATH: install DPC++ and source its setvars.sh, or set "
              "LIBSPIRV_ICPX");
}

/// Only for the icpx that libspirv was built with, and a command that does not choose the host's toolchain itself.
Words hostFlags(const fs::path &program, const Plan &plan) {
  const auto isGiven = [&](const char *option) { return valueOf(plan.words, option).has_value(); };
  const bool chooses = llvm::any_of(std::array{"--target", "-target", "--sysroot", "--gcc-"}, isGiven);
  std::error_code absent;
  return !chooses && equivalent(program, BuiltWith::get().icpx, absent) ? BuiltWith::get().hostFlags : Words{};
}

/// A compilation has no use for what a link needs, nor a link for the rest.
Words quiet(Words words) {
  if (!words.empty()) {
    words.insert(words.begin(), "--start-no-unused-arguments");
    words.emplace_back("--end-no-unused-arguments");
  }
  return words;
}

Words commandFor(Words arguments, Parts wanted) {
  // The front end itself, which has no jobs to tell of.
  const bool isFrontEnd = !arguments.empty() && arguments[0].starts_with("-cc1");
  auto [program, plan] = findCompiler(isFrontEnd ? Words{} : arguments);
  if (isFrontEnd) {
    arguments.insert(arguments.begin(), program.string());
    return arguments;
  }
  if (const Words respelt = withRefusedGpusAsTriples(arguments, plan); respelt != arguments) {
    arguments = respelt;
    plan = Plan(program, arguments);
  }

  Additions additions;
  if (plan.isFor(Nvidia) || plan.isFor(Amd)) {
    additions = additionsForGpus(Compiler::identify(program, plan), plan, wanted);
    arguments = withIntelTargetBeforeAmd(withHostOptionsForHost(arguments));
  }
  append_range(additions.first, hostFlags(program, plan));
  additions.first.push_back("-idirafter" + (helperFolder() / "include").string());
  append_range(additions.first, ccacheArguments(plan, additions.first));

  Words command = {program.string()};
  append_range(command, quiet(additions.first));
  append_range(command, withEmbedIrQuiet(arguments, plan));
  const Words last = quiet(additions.last);
  command.insert(llvm::find(command, "--"), last.begin(), last.end());
  return command;
}

std::string forShell(llvm::StringRef word) {
  const auto isPlain = [](char c) { return llvm::isAlnum(c) || std::strchr("_-+=/.,:@%", c); };
  return !word.empty() && llvm::all_of(word, isPlain) ? word.str()
                                                      : "'" + llvm::join(llvm::split(word, '\''), "'\\''") + "'";
}

} // namespace

int main(int argc, char **argv) try {
  if (std::getenv(AskingVariable)) {
    std::cerr << AskingVariable << '\n';
    return 1;
  }
  Words arguments = withPipesRead({argv + 1, argv + argc});
  const auto take = [&](const char *option) {
    const Words given = std::exchange(arguments, without(option, arguments));
    return arguments != given;
  };
  const bool shows = take("--show");
  const Parts wanted{.overlay = !take("--no-overlay"), .stage = !take("--no-link-stage")};
  Words command = commandFor(arguments, wanted);
  if (shows) {
    std::cout << llvm::join(llvm::map_range(command, forShell), " ") << '\n';
    return 0;
  }

  std::vector<char *> pointers(command.size() + 1);
  std::ranges::transform(command, pointers.begin(), [](std::string &word) { return word.data(); });
  execv(pointers[0], pointers.data());
  throw libspirv::common::Error("cannot execute ", command[0], ": ", std::strerror(errno));
} catch (const std::exception &error) {
  std::cerr << "libspirv-icpx: error: " << error.what() << '\n';
  return 1;
}
