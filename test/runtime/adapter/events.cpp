// Commands run in the order that queues, events, barriers and accessors ask for, also when several threads submit them.
// REQUIRES: adapter, nvidia, amd, stand-in
// RUN: %{sycl sm_90 gfx90a} %s -o %t && libspirv-run --check --gpu=sm_90 %t
// RUN: %{on sm_90} %t && %{on gfx90a} %t && %{on sm_90,sm_90} %t

// An adapter that left out one kind of wait would fail.
// RUN: %{on sm_90} STAND_IN_DROP=cuStreamWaitEvent not %t
// RUN: %{on gfx90a} STAND_IN_DROP=hipEventSynchronize not %t

#include "check.h"

#include <chrono>
#include <future>
#include <thread>
#include <vector>

using Status = sycl::info::event_command_status;
using Events = std::vector<sycl::event>;

Status status(const sycl::event &event) { return event.get_info<sycl::info::event::command_execution_status>(); }

// Each command appends a digit to a number, which so records their order.
sycl::event appendOnDevice(sycl::queue &queue, int *number, int digit, const Events &after = {}) {
  return queue.single_task(after, [=] { *number = *number * 10 + digit; });
}

/// It is slow, so that a command which does not wait for it overtakes it.
void appendSlowly(int &number, int digit) {
  std::this_thread::sleep_for(std::chrono::milliseconds(20));
  number = number * 10 + digit;
}

sycl::event appendOnHost(sycl::queue &queue, int *number, int digit, const Events &after = {}) {
  return queue.submit([&](sycl::handler &handler) {
    handler.depends_on(after);
    handler.host_task([=] { appendSlowly(*number, digit); });
  });
}

void inOrder(int *number) {
  sycl::queue queue(sycl::property::queue::in_order{});
  int copy = 0;
  queue.fill(number, 1, 1);
  appendOnDevice(queue, number, 2);
  appendOnHost(queue, number, 3);
  appendOnDevice(queue, number, 4);
  appendOnHost(queue, number, 5);
  queue.copy(number, &copy, 1);
  appendOnDevice(queue, number, 6);
  queue.wait();
  check::equal("the copy in an in-order queue", copy, 12345);
  check::equal("the order of an in-order queue", *number, 123456);
  check::that("the queue is empty", queue.ext_oneapi_empty());
}

void dependencies(sycl::queue &queue, int *numbers) {
  sycl::queue other(queue.get_context(), queue.get_device());
  sycl::event start = appendOnHost(queue, numbers, 2, {queue.fill(numbers, 1, 2)});
  sycl::event left = appendOnDevice(other, numbers, 3, {start});
  sycl::event right = appendOnDevice(queue, numbers + 1, 4, {appendOnHost(other, numbers + 1, 5, {start})});
  queue.single_task({left, right, sycl::event()}, [=] { numbers[0] = numbers[0] * 1000 + numbers[1]; }).wait();
  check::equal("a diamond over two queues", numbers[0], 123154);
  for (const sycl::event &event : {start, left, right, sycl::event()})
    check::that("a dependency is complete", status(event) == Status::complete);
}

void barriers(sycl::queue &queue, int *numbers) {
  sycl::queue other(queue.get_context(), queue.get_device());
  queue.fill(numbers, 1, 2);
  queue.ext_oneapi_submit_barrier();
  appendOnDevice(queue, numbers, 2);
  appendOnDevice(queue, numbers + 1, 3);
  sycl::event both = queue.ext_oneapi_submit_barrier();
  other.ext_oneapi_submit_barrier({both});
  appendOnDevice(other, numbers, 4);
  appendOnDevice(other, numbers + 1, 5);
  other.ext_oneapi_submit_barrier().wait();
  check::equal("the first number after barriers", numbers[0], 124);
  check::equal("the second number after barriers", numbers[1], 135);
  check::that("a barrier is complete", status(both) == Status::complete);
}

void accessors(sycl::queue &queue) {
  int number = 0;
  {
    sycl::buffer<int> buffer(&number, 1);
    for (int digit : {1, 3, 5}) {
      queue.submit([&](sycl::handler &handler) {
        sycl::accessor value(buffer, handler);
        handler.single_task([=] { value[0] = value[0] * 10 + digit; });
      });
      queue.submit([&](sycl::handler &handler) {
        sycl::accessor value(buffer, handler, sycl::read_write_host_task);
        handler.host_task([=] { appendSlowly(value[0], digit + 1); });
      });
    }
  }
  check::equal("the order that accessors give", number, 123456);
}

void heldBack(sycl::queue &queue, int *number) {
  std::promise<void> gate;
  std::shared_future<void> opened = gate.get_future();
  *number = 1;
  sycl::event task = queue.submit([&](sycl::handler &handler) { handler.host_task([=] { opened.wait(); }); });
  sycl::event kernel = appendOnDevice(queue, number, 2, {task});
  check::that("a blocked host task is not complete", status(task) != Status::complete);
  check::that("a kernel behind it is only submitted", status(kernel) == Status::submitted);
  check::equal("the number before that kernel", *number, 1);
  gate.set_value();
  sycl::event::wait({task, kernel});
  check::that("both are complete", status(task) == Status::complete && status(kernel) == Status::complete);
  check::equal("the number after that kernel", *number, 12);
}

void profiling(sycl::queue &plain, int *number) {
  namespace info = sycl::info::event_profiling;
  sycl::queue queue({sycl::property::queue::enable_profiling(), sycl::property::queue::in_order()});
  int copy;
  uint64_t previousEnd = 0;
  for (const sycl::event &event :
       {queue.fill(number, 1, 1), appendOnDevice(queue, number, 2), queue.copy(number, &copy, 1)}) {
    uint64_t end = event.get_profiling_info<info::command_end>(); // The query waits.
    uint64_t start = event.get_profiling_info<info::command_start>();
    check::that("submit <= start", event.get_profiling_info<info::command_submit>() <= start);
    check::that("start <= end", start <= end && end != 0);
    check::that("a command starts after the one before it ends", previousEnd <= start);
    previousEnd = end;
  }
  queue.wait();
  sycl::event unprofiled = appendOnDevice(plain, number, 3);
  unprofiled.wait();
  check::throws("enable_profiling", [&] { unprofiled.get_profiling_info<info::command_start>(); });
}

constexpr size_t groupSize = 64, itemCount = 2 * groupSize;

/// Rotates each group's values by one place, through local memory.
sycl::event rotate(sycl::queue &queue, int *values, const sycl::event &after) {
  return queue.submit([&](sycl::handler &handler) {
    handler.depends_on(after);
    sycl::local_accessor<int> tile(groupSize, handler);
    handler.parallel_for(sycl::nd_range<1>(itemCount, groupSize), [=](sycl::nd_item<1> item) {
      tile[item.get_local_id(0)] = values[item.get_global_id(0)];
      sycl::group_barrier(item.get_group());
      values[item.get_global_id(0)] = tile[(item.get_local_id(0) + 1) % groupSize];
    });
  });
}

void threads(sycl::queue &shared) {
  constexpr size_t threadCount = 4, rounds = 8;
  int *values = sycl::malloc_shared<int>(threadCount * itemCount, shared);
  for (size_t i = 0; i < threadCount * itemCount; ++i)
    values[i] = i;
  std::vector<std::thread> workers;
  workers.reserve(threadCount);
  for (size_t thread = 0; thread < threadCount; ++thread)
    workers.emplace_back([&, mine = values + thread * itemCount] {
      sycl::queue own(shared.get_context(), shared.get_device());
      sycl::event last;
      for (size_t round = 0; round < rounds; ++round)
        last = rotate(shared, mine, rotate(own, mine, last));
      last.wait();
    });
  for (std::thread &worker : workers)
    worker.join();
  for (size_t i = 0; i < threadCount * itemCount; ++i)
    check::equal("a value that a thread rotated", values[i], i - i % groupSize + (i + 2 * rounds) % groupSize);
  sycl::free(values, shared);
}

int main() {
  sycl::queue queue;
  threads(queue); // First, so that the threads also race to build the kernel.
  int *numbers = sycl::malloc_shared<int>(2, queue);
  inOrder(numbers);
  dependencies(queue, numbers);
  barriers(queue, numbers);
  accessors(queue);
  heldBack(queue, numbers);
  profiling(queue, numbers);
  sycl::free(numbers, queue);
  return check::finish();
}
