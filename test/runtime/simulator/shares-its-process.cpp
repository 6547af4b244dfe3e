// The simulator shares its process: with threads, signal handlers, a floating-point mode, and a limit on memory.
// REQUIRES: adapter, nvidia
// RUN: %{sycl sm_90} %s -o %t && libspirv-run %t

#include "check.h"

#include <cfenv>
#include <csignal>
#include <fstream>
#include <sys/mman.h>
#include <thread>
#include <xmmintrin.h>

namespace {

using Counter = sycl::atomic_ref<int, sycl::memory_order::relaxed, sycl::memory_scope::system>;
constexpr size_t pageBytes = 4096;

void threads() {
  std::array<int, 4> sums{};
  std::array<std::thread, sums.size()> workers;
  for (int worker = 0; worker < int(sums.size()); ++worker)
    workers[worker] = std::thread([worker, &sums] {
      sycl::queue queue;
      int *sum = sycl::malloc_shared<int>(1, queue);
      for (int round = 0; round < 200; ++round) {
        queue.parallel_for(sycl::nd_range<1>(96, 96), [=](sycl::nd_item<1> item) {
          *sum = sycl::reduce_over_group(item.get_group(), worker + round, sycl::plus<>());
        });
        queue.wait();
        sums[worker] += *sum;
      }
      sycl::free(sum, queue);
    });
  for (int worker = 0; worker < int(sums.size()); ++worker) {
    workers[worker].join();
    check::equal("a thread's sum", sums[worker], 96 * (200 * worker + 199 * 100));
  }
}

void openPage(int, siginfo_t *fault, void *) { mprotect(fault->si_addr, pageBytes, PROT_READ | PROT_WRITE); }

/// Another thread faults while a kernel is running, and then a kernel does.
void signals(sycl::queue &queue) {
  struct sigaction own{}, found{};
  own.sa_flags = SA_SIGINFO;
  own.sa_sigaction = openPage;
  sigaction(SIGSEGV, &own, nullptr);
  auto *page = static_cast<volatile int *>(mmap(nullptr, pageBytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  int *stage = sycl::malloc_shared<int>(1, queue);
  *stage = 0;
  std::thread other([=] {
    while (Counter(*stage).load() != 1)
      std::this_thread::yield();
    *page = 2;
    Counter(*stage).store(*page);
  });
  queue.single_task([=] {
    Counter(*stage).store(1);
    while (Counter(*stage).load() != 2)
      ;
  });
  other.join();
  queue.wait_and_throw();
  sycl::free(stage, queue);

  int *nowhere = reinterpret_cast<int *>(8);
  check::throws("bad address 0x8", [&] { queue.single_task([=] { *nowhere = 1; }).wait(); });
  sigaction(SIGSEGV, nullptr, &found);
  check::that("the handler was replaced", found.sa_sigaction == openPage);
  stack_t stack{};
  sigaltstack(nullptr, &stack);
  check::that("a signal stack was left", stack.ss_flags & SS_DISABLE);
  sigset_t blocked;
  pthread_sigmask(SIG_BLOCK, nullptr, &blocked);
  check::that("the signal was left blocked", !sigismember(&blocked, SIGSEGV));
}

void floatingPointMode(sycl::queue &queue) {
  double *values = sycl::malloc_shared<double>(3, queue);
  values[0] = 1, values[1] = 0x1p-60, values[2] = 0x1p-1022;
  constexpr unsigned flushes = 0x8040;
  const unsigned before = _mm_getcsr(), mode = (before & ~_MM_EXCEPT_MASK) | flushes | _MM_ROUND_UP;
  _mm_setcsr(mode);
  queue.single_task([=] { values[0] += values[1], values[2] *= values[1] * 0x1p58; }).wait();
  const unsigned after = _mm_getcsr();
  _mm_setcsr(before);
  check::equal("the host's mode", after & ~_MM_EXCEPT_MASK, mode);
  check::equal("a sum, which is rounded to nearest", values[0], 1);
  check::equal("a subnormal double's bits", sycl::bit_cast<uint64_t>(values[2]), uint64_t{1} << 50);
  sycl::free(values, queue);
}

size_t residentMegabytes() {
  size_t size = 0, resident = 0;
  std::ifstream("/proc/self/statm") >> size >> resident;
  return resident * pageBytes >> 20;
}

class Touch;

/// If any one kind of object were kept, it would come to over 200 MB.
void releases(sycl::queue &queue) {
  namespace images = sycl::ext::oneapi::experimental;
  constexpr size_t count = 1 << 20;
  const size_t before = residentMegabytes();
  for (int round = 0; round < 64; ++round) {
    sycl::queue own(sycl::context(queue.get_device()), queue.get_device());
    int *data = sycl::malloc_device<int>(count, own);
    own.fill(data, 1, count).wait();
    sycl::buffer<int> buffer(count);
    own.submit([&](sycl::handler &handler) { handler.copy(data, sycl::accessor(buffer, handler, sycl::no_init)); });
    own.single_task<Touch>([=] { *data = 2; });
    const images::image_descriptor shape({1024, 1024}, 1, sycl::image_channel_type::fp32);
    images::image_mem memory(shape, own);
    images::unsampled_image_handle handle = images::create_image(memory, shape, own);
    own.wait();
    images::destroy_image_handle(handle, own);
    sycl::free(data, own);
  }
  check::that("memory was kept", residentMegabytes() < before + 64);
}

/// It runs a kernel that nothing has compiled yet, when the adapter's own static objects would be gone.
struct Late {
  sycl::queue queue;

  ~Late() {
    int *value = sycl::malloc_shared<int>(1, queue);
    queue.single_task([=] { *value = 5; }).wait();
    if (*value != 5)
      std::abort();
  }
};

} // namespace

int main() {
  static Late late;
  threads();
  signals(late.queue);
  floatingPointMode(late.queue);
  releases(late.queue);
  return check::finish();
}
