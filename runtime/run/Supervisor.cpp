#include "runtime/run/Supervisor.h"

#include "runtime/adapter/Settings.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <fstream>
#include <iterator>
#include <optional>
#include <set>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using libspirv::device::text;

namespace libspirv::run {
namespace {

std::array<int, 2> makePipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    throw device::Error("cannot make a pipe: ", std::strerror(errno));
  return ends;
}

std::string pathOf(int descriptor) { return text("/proc/", getpid(), "/fd/", descriptor); }

pid_t start(const std::string &file, char **arguments, const sigset_t &mask) {
  const auto [failure, failing] = makePipe();
  const pid_t child = fork();
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigprocmask(SIG_SETMASK, &mask, nullptr);
    execvp(file.c_str(), arguments);
    std::_Exit(write(failing, &errno, sizeof errno) < 0);
  }
  int error = errno;
  close(failing);
  if (child < 0 || read(failure, &error, sizeof error) > 0)
    throw CannotExecute("cannot execute ", file, ": ", std::strerror(error));
  close(failure);
  return child;
}

std::set<pid_t> children() {
  std::ifstream list(text("/proc/self/task/", getpid(), "/children"));
  return {std::istream_iterator<pid_t>(list), {}};
}

/// A terminal sends these to every process of the job, and so to the program too.
bool isFromTerminal(const siginfo_t &signal) {
  return signal.si_code == SI_KERNEL && signal.si_signo != SIGALRM &&
         (signal.si_signo != SIGHUP || getsid(0) != getpid());
}

/// `signals` are blocked. One that comes after the program has ended stops the wait for what that left running.
/// `inherited` are children that this process had before, such as a shell's >(...), and that may be waiting for it.
int waitForAll(pid_t program, const std::set<pid_t> &inherited, const sigset_t &signals) {
  std::optional<int> status;
  while (true) {
    int ofOne = 0;
    for (pid_t ended = 0; (ended = waitpid(-1, &ofOne, WNOHANG)) > 0;)
      if (ended == program)
        status = ofOne;
    if (status && (WIFSIGNALED(*status) || std::ranges::includes(inherited, children())))
      return *status;
    siginfo_t signal{};
    if (sigwaitinfo(&signals, &signal) < 0 || signal.si_signo == SIGCHLD)
      continue;
    if (status && signal.si_signo != SIGWINCH)
      return W_EXITCODE(0, signal.si_signo);
    if (!status && !isFromTerminal(signal))
      kill(program, signal.si_signo);
  }
}

} // namespace

int supervise(const std::string &file, char **arguments, const std::function<void(const std::string &)> &onReport) {
  // So that a process whose parent has ended becomes our child.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCHLD, SIG_DFL);
  sigset_t signals, before;
  sigemptyset(&signals);
  for (const int signal : {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGWINCH})
    sigaddset(&signals, signal);
  for (int signal = SIGRTMIN; signal <= SIGRTMAX; ++signal)
    sigaddset(&signals, signal);
  sigprocmask(SIG_BLOCK, &signals, &before);

  const auto [reading, writing] = makePipe();
  setenv(adapter::ReportsVariable, pathOf(writing).c_str(), 1);
  const std::set<pid_t> inherited = children();
  const pid_t child = start(file, arguments, before);
  std::ifstream reports(pathOf(reading));
  const std::jthread reader([&] {
    for (std::string line; std::getline(reports, line);)
      onReport(line);
  });
  const int status = waitForAll(child, inherited, signals);
  close(writing);
  return status;
}

void dieOf(int signal) {
  // The program's core is the one that is wanted.
  const rlimit none{};
  setrlimit(RLIMIT_CORE, &none);
  std::signal(signal, SIG_DFL);
  sigset_t all;
  sigfillset(&all);
  raise(signal);
  sigprocmask(SIG_UNBLOCK, &all, nullptr);
  std::_Exit(128 + signal);
}

} // namespace libspirv::run
