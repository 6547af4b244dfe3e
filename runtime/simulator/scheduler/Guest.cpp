#include "runtime/simulator/scheduler/Guest.h"

using libspirv::device::text;

namespace libspirv::simulator {
namespace {

constexpr std::array Signals = {SIGSEGV, SIGBUS};

const Aperture *watched = nullptr;
std::array<struct sigaction, Signals.size()> programActions;
/// The fault may be that a work-item's own stack is full.
std::array<std::byte, 1 << 18> handlerStack;

/// A fault may come while the program exits.
auto &resolver = *new std::function<bool(const HostFault &)>;

bool isResolved(const siginfo_t &fault, const void *context) {
  const greg_t *registers = static_cast<const ucontext_t *>(context)->uc_mcontext.gregs;
  constexpr greg_t WriteBit = 2;
  const auto address = reinterpret_cast<uint64_t>(fault.si_addr);
  if (!resolver || fault.si_code <= 0)
    return false;
  return resolver({address, (registers[REG_ERR] & WriteBit) != 0, reinterpret_cast<const void *>(registers[REG_RIP])});
}

void handleOnHost(int signal, siginfo_t *fault, void *context) {
  if (isResolved(*fault, context))
    return;
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

std::string describe(const siginfo_t &fault, uint64_t stackTop) {
  // The processor names no address for one that is not canonical, or for a vector that is not aligned.
  if (fault.si_code == SI_KERNEL)
    return "bad address: it is misaligned, or no address at all";
  if (reinterpret_cast<uint64_t>(fault.si_addr) - stackTop + 256 < 4096)
    return text("the work-item needs more than ", Aperture::StackBytes / 1024, " KB of private memory");
  return text("bad address 0x", std::hex, reinterpret_cast<uint64_t>(fault.si_addr));
}

void handle(int signal, siginfo_t *fault, void *context) {
  const uint64_t stackTop = static_cast<ucontext_t *>(context)->uc_mcontext.gregs[REG_RSP];
  if (watched->isPrivate(stackTop)) {
    if (fault->si_code != SEGV_ACCERR || !isResolved(*fault, context))
      watched->registers().lane->fail(describe(*fault, stackTop));
    return;
  }

  const struct sigaction &action = programActions[signal == SIGBUS];
  if (action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN)
    sigaction(signal, &action, nullptr); // The instruction runs again, and faults again.
  else if (action.sa_flags & SA_SIGINFO)
    action.sa_sigaction(signal, fault, context);
  else
    action.sa_handler(signal);
}

} // namespace

void catchHostFaults(std::function<bool(const HostFault &)> resolve) {
  resolver = std::move(resolve);
  struct sigaction action{};
  sigaction(SIGSEGV, nullptr, &action);
  if (action.sa_handler != SIG_DFL)
    return;
  action.sa_flags = SA_SIGINFO;
  action.sa_sigaction = handleOnHost;
  sigaction(SIGSEGV, &action, nullptr);
}

bool catchesHostFaults() {
  struct sigaction action{};
  sigaction(SIGSEGV, nullptr, &action);
  return (action.sa_sigaction == handle ? programActions[0] : action).sa_sigaction == handleOnHost;
}

BadAddressCatcher::BadAddressCatcher(const Aperture &aperture) {
  watched = &aperture;
  const stack_t stack{.ss_sp = handlerStack.data(), .ss_flags = 0, .ss_size = handlerStack.size()};
  sigaltstack(&stack, &programStack);
  sigset_t faults;
  sigemptyset(&faults);
  for (const int signal : Signals)
    sigaddset(&faults, signal);
  pthread_sigmask(SIG_UNBLOCK, &faults, &programMask);
  struct sigaction action{};
  // The handler does not return to a lane, so the signal must not stay blocked.
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
  action.sa_sigaction = handle;
  for (size_t index = 0; index < Signals.size(); ++index)
    sigaction(Signals[index], &action, &programActions[index]);
}

BadAddressCatcher::~BadAddressCatcher() {
  for (size_t index = 0; index < Signals.size(); ++index) {
    struct sigaction replaced{};
    sigaction(Signals[index], &programActions[index], &replaced);
    // Another thread has set a handler meanwhile.
    if (replaced.sa_sigaction != handle)
      sigaction(Signals[index], &replaced, nullptr);
  }
  sigaltstack(&programStack, nullptr);
  if (std::ranges::any_of(Signals, [&](int signal) { return sigismember(&programMask, signal) == 1; }))
    pthread_sigmask(SIG_SETMASK, &programMask, nullptr);
}

} // namespace libspirv::simulator
