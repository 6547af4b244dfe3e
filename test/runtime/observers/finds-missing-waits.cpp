// Mistakes between the host and the device. The argument names the one to make; with `none`, all is done rightly.
//
// REQUIRES: adapter, nvidia
// RUN: cd %S && %{sycl sm_90} -O2 -g finds-missing-waits.cpp -o %t
// RUN: libspirv-run --check %t none 2>&1 | count 0 && libspirv-run %t none 2>&1 | count 0
// DEFINE: %{says} = 2>&1 | FileCheck %s --implicit-check-not='run: error' --check-prefix
// RUN: not --crash libspirv-run --check %t device-memory %{says}=DEVICE --check-prefix=ALLOCATED
// RUN: not --crash libspirv-run %t device-memory %{says}=DEVICE
// RUN: not libspirv-run --check %t host-memory %{says}=HOST --check-prefix=INDIRECT
// RUN: not libspirv-run %t host-memory %{says}=HOST
// RUN: not libspirv-run --check %t waits %{says}=WAITS
// RUN: not libspirv-run --check %t dependencies %{says}=DEPENDENCIES
// RUN: not libspirv-run --check %t frees %{says}=FREES
// RUN: not libspirv-run --check %t copies %{says}=COPIES

#include <sycl/sycl.hpp>

#include <csignal>
#include <numeric>
#include <thread>

class Scale;
class Through;
class Produce;
class Consume;
class Use;

namespace {

constexpr size_t Count = 5000;

void deviceMemory(sycl::queue &queue, bool errs) {
  int *data = errs ? sycl::malloc_device<int>(4, queue) : sycl::malloc_shared<int>(4, queue);
  // DEVICE:         error: device memory: the host uses device memory
  // DEVICE-NEXT:    the host writes at finds-missing-waits.cpp:[[@LINE+2]]
  // ALLOCATED-NEXT: offset 8 of allocation 1 (16 bytes of device memory), allocated at finds-missing-waits.cpp:[[@LINE-3]]
  static_cast<volatile int *>(data)[2] = 1;
  sycl::free(data, queue);
}

void hostMemory(sycl::queue &queue, bool errs) {
  std::vector<int> ordinary(64, 1);
  int *shared = sycl::malloc_shared<int>(64, queue), *data = errs ? ordinary.data() : shared;
  std::fill_n(shared, 64, 1);
  // HOST:      error: kernel 'Scale': host memory:
  // HOST-NEXT: global id (0,0,0) writes address {{.*}} at finds-missing-waits.cpp:[[@LINE+1]]
  queue.parallel_for<Scale>(64, [=](sycl::id<1> id) { data[id] = 2; }).wait();

  int **table = sycl::malloc_shared<int *>(2, queue);
  table[0] = data;
  // INDIRECT: error: kernel 'Through': host memory:
  queue.single_task<Through>([=] { *shared = *table[0]; }).wait();
  // A pointer that is passed and never followed is no mistake.
  queue.single_task([=, unused = ordinary.data()] { table[1] = unused; }).wait();
  sycl::free(static_cast<void *>(table), queue), sycl::free(shared, queue);
}

bool waits(sycl::queue &queue, bool errs) {
  int *shared = sycl::malloc_shared<int>(Count, queue), *input = sycl::malloc_host<int>(1, queue);
  input[0] = 7;
  // WAITS:      error: kernel 'Produce': missing wait: the host uses memory before it has waited for a command
  // WAITS-NEXT: kernel 'Produce' writes, submitted at finds-missing-waits.cpp:[[@LINE+1]]
  sycl::event done = queue.parallel_for<Produce>(Count - 1, [=](sycl::id<1> id) { shared[id] = input[0]; });
  // The kernel neither writes the one nor uses the other.
  shared[Count - 1] = static_cast<volatile int *>(input)[0];
  while (!errs &&
         done.get_info<sycl::info::event::command_execution_status>() != sycl::info::event_command_status::complete)
    ;
  // WAITS-NEXT: the host reads at finds-missing-waits.cpp:[[@LINE+2]]
  // WAITS-NEXT: offset 6000 of allocation 1 (20000 bytes of shared memory), allocated at
  bool isRight = static_cast<volatile int *>(shared)[1500] == 7;
  // WAITS:      error: kernel 'Produce': missing wait:
  // WAITS-NEXT: kernel 'Produce' reads
  // WAITS-NEXT: the host writes at finds-missing-waits.cpp:[[@LINE+1]]
  static_cast<volatile int *>(input)[0] = 8;
  queue.wait();

  std::vector<int> results(Count);
  // WAITS:      error: missing wait: the host uses memory before it has waited for a command
  // WAITS-NEXT: a copy or fill writes, submitted at finds-missing-waits.cpp:[[@LINE+1]]
  done = queue.copy(shared, results.data(), Count);
  if (!errs)
    queue.submit([&](sycl::handler &handler) { handler.depends_on(done), handler.host_task([] {}); }).wait();
  isRight &= static_cast<volatile int *>(results.data())[Count / 2] == 7;
  queue.wait();
  isRight &= std::reduce(results.begin(), results.end()) == 7 * Count;

  // A small result shares its page, so it is kept back until the wait.
  int one = 0;
  {
    sycl::queue other;
    // WAITS:      error: missing wait: the host never waits for a copy to its memory
    // WAITS-NEXT: submitted at finds-missing-waits.cpp:[[@LINE+1]]
    other.copy(shared, &one, 1);
    if (!errs)
      other.wait();
    isRight &= (static_cast<volatile int &>(one) == 7) != errs;
  }
  sycl::free(shared, queue), sycl::free(input, queue);
  // WAITS: libspirv-run: 4 findings (4 missing wait)
  return isRight;
}

void dependencies(sycl::queue &queue, bool errs) {
  char *data = sycl::malloc_device<char>(Count, queue), *sums = sycl::malloc_device<char>(Count, queue);
  // Neighbouring bytes do not conflict.
  const sycl::event first = queue.memset(data, 1, 3), rest = queue.memset(data + 3, 2, Count - 3);
  // DEPENDENCIES:      error: kernel 'Consume': missing dependency:
  // DEPENDENCIES-NEXT: a copy or fill writes, submitted at finds-missing-waits.cpp:[[@LINE-2]]
  // DEPENDENCIES-NEXT: kernel 'Consume' reads, submitted at finds-missing-waits.cpp:[[@LINE+3]]
  // DEPENDENCIES-NEXT: offset 3 of allocation 1 (5000 bytes of device memory)
  const std::vector<sycl::event> after{first, errs ? first : rest};
  queue.parallel_for<Consume>(Count, after, [=](sycl::id<1> id) { sums[id] = char(data[id] + 1); });
  const sycl::event barrier = queue.ext_oneapi_submit_barrier();
  queue.memset(data, 0, Count);

  sycl::queue other{sycl::property::queue::in_order()};
  if (!errs)
    other.ext_oneapi_submit_barrier({barrier});
  // DEPENDENCIES:      error: kernel 'Consume': missing dependency:
  // DEPENDENCIES-NEXT: kernel 'Consume' writes
  // DEPENDENCIES-NEXT: a copy or fill writes, submitted at finds-missing-waits.cpp:[[@LINE+1]]
  other.memset(sums, 0, Count);
  other.wait(), queue.wait();
  sycl::free(data, queue), sycl::free(sums, queue);
}

void frees(sycl::queue &queue, bool errs) {
  int *data = sycl::malloc_device<int>(1, queue);
  // FREES:      error: kernel 'Use': early free: memory is freed while a command may still use it
  // FREES-NEXT: kernel 'Use' uses it, submitted at finds-missing-waits.cpp:[[@LINE+1]]
  sycl::event done = queue.single_task<Use>([=] { *data = 1; });
  if (!errs)
    done.wait();
  // FREES-NEXT: it is freed at finds-missing-waits.cpp:[[@LINE+1]]
  sycl::free(data, queue);
}

void copies(sycl::queue &queue, bool errs) {
  int *data = sycl::malloc_device<int>(100, queue);
  std::vector<int> numbers(400);
  // COPIES:      error: outside: a copy or fill leaves its allocation
  // COPIES-NEXT: it writes at finds-missing-waits.cpp:[[@LINE+2]]
  // COPIES-NEXT: 1600 bytes at offset 0 of allocation 1 (400 bytes of device memory)
  queue.copy(numbers.data(), data, errs ? 100 * sizeof(int) : 100).wait();
  // COPIES:      error: outside:
  // COPIES:      400 bytes at offset 4 of allocation 1
  queue.memset(data + errs, 0, 400).wait();
  if (errs)
    sycl::free(data, queue);
  // COPIES: error: after free: a copy or fill uses memory that was freed
  queue.copy(data, numbers.data(), 100).wait();
}

/// Threads that block signals share a queue and a page, and a helper queue ends before the program waits.
void rightly(sycl::queue &queue) {
  int *numbers = sycl::malloc_shared<int>(2, queue);
  const auto work = [&](int *own) {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    for (int round = 0, copy = 0; round < 2000; ++round) {
      *own = round;
      queue.copy(own, &copy, 1, queue.single_task([=] { *own += 1; }));
      queue.wait();
      if (copy != round + 1)
        std::puts("run: error: a copy is wrong");
    }
  };
  std::thread first(work, numbers), second(work, numbers + 1);
  first.join(), second.join();

  int last = 0;
  sycl::queue().memset(numbers, 0, 4, queue.copy(numbers + 1, &last, 1));
  queue.wait();
  sycl::free(numbers, queue);
}

} // namespace

int main(int, char **argv) {
  sycl::queue queue;
  const std::string mistake = argv[1];
  const bool errs = mistake != "none";
  const std::pair<const char *, void (*)(sycl::queue &, bool)> parts[] = {{"device-memory", deviceMemory},
                                                                          {"host-memory", hostMemory},
                                                                          {"dependencies", dependencies},
                                                                          {"frees", frees},
                                                                          {"copies", copies}};
  for (const auto &[name, part] : parts)
    if (!errs || mistake == name)
      part(queue, errs);
  if (!errs)
    rightly(queue);
  if ((!errs || mistake == "waits") && !waits(queue, errs))
    std::puts("run: error: a result is wrong");
}
