#include "driver/icpx/Plan.h"

#include "utils/common/Error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

using llvm::StringRef;

namespace libspirv::icpx {
namespace {

std::string askDriver(const std::string &compiler, const Words &arguments) {
  llvm::SmallString<128> file;
  if (const std::error_code error = llvm::sys::fs::createTemporaryFile("libspirv-icpx", "txt", file))
    throw common::Error("cannot make a temporary file: ", error.message());
  const llvm::FileRemover remover(file);
  std::vector<StringRef> command = {compiler, "-###"};
  llvm::append_range(command, arguments);
  // Colours would come between the words of a message.
  command.insert(llvm::find(command, "--"), "-fno-color-diagnostics");
  setenv(AskingVariable, "1", 1);
  llvm::sys::ExecuteAndWait(compiler, command, std::nullopt, {"", file.str(), file.str()});
  unsetenv(AskingVariable);
  const auto output = llvm::MemoryBuffer::getFile(file);
  return output ? (*output)->getBuffer().str() : "";
}

} // namespace

Plan::Plan(const std::filesystem::path &compiler, const Words &arguments) {
  const std::string output = askDriver(compiler.string(), arguments);
  for (StringRef rest = output; !rest.empty();) {
    // A job ends in a quote, and one of its words may have a line break.
    const bool isJob = rest.starts_with(" \"");
    const StringRef line = rest.take_front(isJob ? std::min(rest.find("\"\n"), rest.size()) + 1 : rest.find('\n'));
    if (isJob)
      jobs.push_back(splitLine(line));
    else if (!line.empty())
      messages.push_back(line.str());
    rest = rest.substr(line.size() + 1);
  }
  for (const std::string &file : messagesLike("^Configuration file: (.*)"))
    llvm::append_range(words, readConfiguration(file));
  llvm::append_range(words, expanded(arguments));
}

Words Plan::messagesLike(StringRef pattern) const {
  const llvm::Regex regex(pattern);
  Words found;
  for (const std::string &message : messages)
    if (llvm::SmallVector<StringRef> groups; regex.match(message, &groups))
      found.push_back(groups[1].str());
  return found;
}

bool Plan::leadsBackHere() const { return llvm::is_contained(messages, AskingVariable); }

std::vector<Words> Plan::deviceJobs(StringRef triple) const {
  std::vector<Words> found;
  llvm::copy_if(jobs, std::back_inserter(found), [&](const Words &job) {
    const Words triples = valuesAfter(job, "-triple");
    return llvm::is_contained(job, "-fsycl-is-device") && !triples.empty() &&
           triples[0].starts_with(triple.split('-').first);
  });
  return found;
}

bool Plan::isFor(StringRef triple) const {
  return !deviceJobs(triple).empty() ||
         (linkerWrapper() && valueOf(*linkerWrapper(), "--device-compiler=" + triple.str()));
}

std::set<std::string> Plan::gpus(StringRef triple) const {
  std::set<std::string> gpus;
  for (const Words &job : deviceJobs(triple))
    for (const std::string &gpu : valuesAfter(job, "-target-cpu"))
      gpus.insert(gpu);
  return gpus;
}

bool Plan::givesDevice(StringRef triple, StringRef flag) const {
  return llvm::any_of(deviceJobs(triple), [&](const Words &job) { return llvm::is_contained(job, flag); });
}

bool Plan::hasWord(StringRef word) const {
  return llvm::any_of(jobs, [&](const Words &job) { return llvm::is_contained(job, word); });
}

const Words *Plan::jobOf(StringRef program) const {
  const auto job = llvm::find_if(jobs, [&](const Words &job) { return llvm::sys::path::filename(job[0]) == program; });
  return job == jobs.end() ? nullptr : &*job;
}

} // namespace libspirv::icpx
