// Commands that only the adapter's own waits keep in order: over many streams, behind barriers, and between queues.
// REQUIRES: adapter, nvidia, amd, stand-in
// RUN: %{sycl sm_90 gfx90a} %s -o %t && libspirv-run --check --gpu=gfx90a %t
// RUN: %{on sm_90} %t && %{on gfx90a} %t
// RUN: %{on sm_90} STAND_IN_DROP=cuStreamWaitEvent not %t
// RUN: %{on sm_90} STAND_IN_DROP=cuStreamSynchronize not %t
// RUN: %{on gfx90a} STAND_IN_DROP=hipStreamWaitEvent not %t

#include "check.h"

#include <numeric>

namespace ext = sycl::ext::oneapi::experimental;

/// More than an out-of-order queue has streams.
constexpr int many = 20;

sycl::event add(sycl::queue &queue, int *to, const int *from, const std::vector<sycl::event> &after = {}) {
  return queue.single_task(after, [=] { *to += *from; });
}

sycl::event sum(sycl::queue &queue, int *total, const int *values, const std::vector<sycl::event> &after = {}) {
  return queue.single_task(after, [=] {
    *total = 0;
    for (int index = 0; index < many; ++index)
      *total += values[index];
  });
}

struct Numbers {
  explicit Numbers(sycl::queue &queue) : queue(queue) {
    std::iota(values, values + many, 0);
    *step = 0, *total = -1;
  }
  Numbers(const Numbers &) = delete;
  ~Numbers() { queue.wait(), sycl::free(values, queue); }

  static constexpr int atFirst = many * (many - 1) / 2;
  sycl::queue &queue;
  int *values = sycl::malloc_shared<int>(many + 2, queue), *step = values + many, *total = step + 1;
};

void fanOutAndIn() {
  sycl::queue queue;
  const Numbers it(queue);
  const sycl::event first = queue.fill(it.step, 100, 1);
  std::vector<sycl::event> all(many);
  for (int index = 0; index < many; ++index)
    all[index] = add(queue, it.values + index, it.step, {first});
  sum(queue, it.total, it.values, all).wait();
  check::equal("a sum after a fan of commands", *it.total, Numbers::atFirst + 100 * many);
}

/// In the second round all streams exist before the first barrier.
void barriers() {
  sycl::queue queue;
  for (int round = 0; round < 2; ++round) {
    const Numbers it(queue);
    queue.fill(it.step, 100, 1);
    queue.ext_oneapi_submit_barrier();
    sycl::event second;
    for (int index = 0; index < many; ++index)
      if (const sycl::event event = add(queue, it.values + index, it.step); index == 1)
        second = event;
    second.wait();
    check::equal("a value behind a barrier", it.values[1], 101);
    queue.ext_oneapi_submit_barrier();
    sum(queue, it.total, it.values).wait();
    check::equal("a sum behind a barrier", *it.total, Numbers::atFirst + 100 * many);
  }
}

void waitingForAll() {
  sycl::queue queue;
  const Numbers it(queue);
  for (int index = 0; index < many; ++index)
    queue.fill(it.values + index, 7, 1);
  queue.wait();
  check::equal("the values after a wait for the queue", std::count(it.values, it.values + many, 7), many);

  ext::single_task(queue, [total = it.total] { *total = 5; });
  while (!queue.ext_oneapi_empty())
    ;
  check::equal("a value once the queue is empty", *it.total, 5);

  const sycl::event polled = queue.fill(it.total, 6, 1);
  while (polled.get_info<sycl::info::event::command_execution_status>() != sycl::info::event_command_status::complete)
    ;
  check::equal("a value once its event is complete", *it.total, 6);
}

void betweenQueues() {
  using namespace sycl::ext::oneapi::property::queue;
  sycl::queue urgent({sycl::property::queue::in_order(), priority_high()}),
      idle({sycl::property::queue::in_order(), priority_low()});
  const Numbers it(urgent);
  add(urgent, it.values, it.step, {idle.fill(it.step, 3, 1)}).wait();
  check::equal("a value from another queue", it.values[0], 3);

  // Its only event is gone before its kernel has run.
  ext::single_task(sycl::queue(), [total = it.total] { *total = 8; });
  check::equal("a value from a queue that has been destroyed", *it.total, 8);
}

void timestamps() {
  namespace info = sycl::info::event_profiling;
  sycl::queue queue(sycl::property::queue::in_order{});
  const Numbers it(queue);
  const sycl::event before = ext::submit_profiling_tag(queue);
  sum(queue, it.total, it.values);
  const sycl::event after = ext::submit_profiling_tag(queue);
  const uint64_t end = after.get_profiling_info<info::command_end>();
  check::that("a tag's time follows an earlier one's", before.get_profiling_info<info::command_end>() < end);
  check::equal("the sum before a tag", *it.total, Numbers::atFirst);
}

int main() {
  fanOutAndIn();
  barriers();
  waitingForAll();
  betweenQueues();
  timestamps();
  return check::finish();
}
