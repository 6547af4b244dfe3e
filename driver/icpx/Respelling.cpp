#include "driver/icpx/Respelling.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using llvm::StringRef;

namespace libspirv::icpx {
namespace {

/// Such a value may look like an option, or be one of another tool's.
bool takesValue(StringRef option) {
  return option.starts_with("-X") ||
         llvm::is_contained({"-mllvm", "-o", "-MT", "-MQ", "-MF", "-I", "-L", "-include"}, option);
}

/// Puts what `respell` gives in place of each word. A response file stays one unless a word in it changes.
Words respelt(const Words &arguments, llvm::function_ref<Words(const std::string &)> respell) {
  Words result;
  std::string previous;
  for (const std::string &argument : arguments) {
    const Words words = expanded({argument});
    Words changed;
    for (const std::string &word : words) {
      const bool isValue = takesValue(previous);
      llvm::append_range(changed, isValue ? Words{word} : respell(word));
      previous = isValue ? "" : word;
    }
    llvm::append_range(result, changed == words ? Words{argument} : changed);
  }
  return result;
}

/// The driver lacks the later members of these families, which run the first one's machine code.
std::string knownToDriver(StringRef gpu) {
  if (llvm::is_contained({"sm_100f", "sm_103", "sm_103f"}, gpu))
    return "sm_100";
  return llvm::is_contained({"sm_120f", "sm_121", "sm_121f"}, gpu) ? "sm_120" : gpu.str();
}

} // namespace

Words withPipesRead(const Words &arguments) {
  Words result;
  for (const std::string &argument : arguments) {
    std::error_code absent;
    const bool isPipe = argument.starts_with('@') && std::filesystem::is_fifo(argument.substr(1), absent);
    llvm::append_range(result, isPipe ? expanded({argument}) : Words{argument});
  }
  return result;
}

Words withRefusedGpusAsTriples(const Words &arguments, const Plan &plan) {
  const Words refused = plan.messagesLike("SYCL target is invalid: '((nvidia|amd)_gpu_[^']+)'");
  return respelt(arguments, [&](const std::string &word) {
    StringRef list = word;
    if (refused.empty() || !list.consume_front("-fsycl-targets="))
      return Words{word};
    Words targets, options;
    for (StringRef target : llvm::split(list, ',')) {
      if (llvm::is_contained(refused, target)) {
        const std::string gpu = knownToDriver(target.split("_gpu_").second);
        target = target.starts_with("amd") ? Amd : Nvidia;
        if (!llvm::is_contained(options, "--offload-arch=" + gpu))
          llvm::append_range(options, Words{"-Xsycl-target-backend=" + target.str(), "--offload-arch=" + gpu});
      }
      if (!llvm::is_contained(targets, target))
        targets.push_back(target.str());
    }
    options.insert(options.begin(), "-fsycl-targets=" + llvm::join(targets, ","));
    return options;
  });
}

Words withIntelTargetBeforeAmd(const Words &arguments) {
  return respelt(arguments, [](const std::string &word) {
    StringRef list = word;
    if (!list.consume_front("-fsycl-targets=") || !list.starts_with("amd_gpu_"))
      return Words{word};
    auto targets = llvm::to_vector(llvm::split(list, ','));
    std::ranges::stable_partition(
        targets, [](StringRef target) { return target.starts_with("spir") || target.starts_with("intel_"); });
    return Words{"-fsycl-targets=" + llvm::join(targets, ",")};
  });
}

Words withHostOptionsForHost(const Words &arguments) {
  const llvm::Regex forHost("^(--?coverage|-f(profile-arcs|test-coverage|cf-protection|stack-protector|"
                            "profile-(instr-)?generate|profile-(exclude|filter)-files|coverage-(mapping|mcdc)|"
                            "instrument-functions).*|-pg)$");
  return respelt(arguments, [&](const std::string &word) {
    return forHost.match(word) ? Words{"-Xarch_host", word} : Words{word};
  });
}

Words without(StringRef option, const Words &arguments) {
  return respelt(arguments, [&](const std::string &word) { return word == option ? Words{} : Words{word}; });
}

Words withEmbedIrQuiet(const Words &arguments, const Plan &plan) {
  if (llvm::is_contained(plan.words, "-fsycl-link") || valueOf(plan.words, "-fsycl-link="))
    return without("-fsycl-embed-ir", arguments);
  bool isQuiet = false;
  return respelt(arguments, [&](const std::string &word) {
    if (word == "--start-no-unused-arguments" || word == "--end-no-unused-arguments")
      isQuiet = word.starts_with("--start");
    if (word != "-fsycl-embed-ir" || isQuiet)
      return Words{word};
    return Words{"--start-no-unused-arguments", word, "--end-no-unused-arguments"};
  });
}

} // namespace libspirv::icpx
