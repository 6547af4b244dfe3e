#include "runtime/adapter/Reports.h"

#include "runtime/adapter/Object.h"
#include "runtime/adapter/Settings.h"

#include <cstring>
#include <dlfcn.h>
#include <execinfo.h>
#include <sys/file.h>

namespace libspirv::adapter::reports {

namespace {

/// Read when the adapter is loaded, since a program may change its environment.
const std::string Pipe = std::getenv(ReportsVariable) ? std::getenv(ReportsVariable) : "";

} // namespace

bool areRead() { return !Pipe.empty(); }

void send(const std::string &line) {
  if (Pipe.empty())
    return;
  // It is opened anew, since a program may close the descriptors that it does not know.
  const std::unique_ptr<FILE, int (*)(FILE *)> file(std::fopen(Pipe.c_str(), "we"), std::fclose);
  // A long line is not written in one piece.
  while (file && flock(fileno(file.get()), LOCK_EX) != 0 && errno == EINTR)
    ;
  if (!file || std::fprintf(file.get(), "%s\n", line.c_str()) < 0 || std::fflush(file.get()) != 0) {
    complain(text("cannot report to libspirv-run: ", std::strerror(errno)));
    std::_Exit(EXIT_FAILURE);
  }
}

std::string outermostCallOfSycl() {
  std::array<void *, 64> frames{};
  std::string place;
  for (void *frame : std::span(frames.data(), backtrace(frames.data(), frames.size())))
    if (Dl_info file{}; dladdr(frame, &file) != 0 && std::strstr(file.dli_fname, "/libsycl"))
      place = text(static_cast<char *>(frame) - static_cast<char *>(file.dli_fbase) - 1, ' ', file.dli_fname);
  return place;
}

} // namespace libspirv::adapter::reports
