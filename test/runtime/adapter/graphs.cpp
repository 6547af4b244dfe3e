// SYCL graphs: built by hand and recorded, run many times, and updated.
// REQUIRES: adapter, nvidia, amd, stand-in
// RUN: %{sycl sm_90 gfx90a} %s -o %t
// RUN: libspirv-run --check --gpu=sm_90 %t && libspirv-run --gpu=gfx90a %t
// RUN: %{on sm_90} %t && %{on gfx90a} %t && %{on gfx90a,gfx90a} %t

#include "check.h"

#include <numeric>

namespace ext = sycl::ext::oneapi::experimental;
using Graph = ext::command_graph<ext::graph_state::modifiable>;
using ext::property::node::depends_on;

/// Each kernel appends a digit to a number, which so records their order.
auto appending(long *number, int digit) {
  return [=](sycl::handler &handler) { handler.single_task([=] { *number = *number * 10 + digit; }); };
}

void diamond(sycl::queue &queue, long *numbers) {
  Graph graph(queue);
  const auto top = graph.add([&](sycl::handler &handler) { handler.fill(numbers, 0x100000001L, 2); });
  const auto left = graph.add(appending(numbers, 2), {depends_on(top)});
  const auto right = graph.add(appending(numbers + 1, 3), {depends_on(top)});
  // Neither of these is a node of the driver's graph.
  const auto hint = graph.add([&](sycl::handler &handler) { handler.prefetch(numbers, 8); }, {depends_on(left, right)});
  const auto empty = graph.add({depends_on(hint)});
  const auto sum = graph.add(
      [&](sycl::handler &handler) { handler.single_task([=] { numbers[2] += numbers[0] - numbers[1] / 2; }); },
      {depends_on(empty, left)});
  graph.add([&](sycl::handler &handler) { handler.copy(numbers + 2, numbers + 3, 1); }, {depends_on(sum)});
  auto executable = graph.finalize();
  numbers[2] = 0;
  for (int run = 1; run <= 3; ++run) {
    queue.ext_oneapi_graph(executable).wait();
    check::equal("the end of a diamond", numbers[3], run * (0x100000001L * 10 + 2 - (0x100000001L * 10 + 3) / 2));
  }
}

void recorded(long *numbers) {
  sycl::queue queue(sycl::property::queue::in_order{}), other;
  Graph graph(queue);
  graph.begin_recording(queue);
  for (const int digit : {1, 2, 3})
    queue.submit(appending(numbers, digit));
  graph.end_recording();
  *numbers = 0;
  auto executable = graph.finalize();
  check::equal("the number before a recorded graph runs", *numbers, 0);
  ext::execute_graph(queue, executable);
  other.ext_oneapi_graph(executable).wait();
  check::equal("two runs of one graph on two queues", *numbers, 123123);
  // The graph still has to know when this run has ended.
  ext::execute_graph(sycl::queue(), executable);
  queue.ext_oneapi_graph(executable).wait();
  check::equal("a run after one whose queue is gone", *numbers, 123123123123);

  Graph outer(queue);
  const auto inner = outer.add([&](sycl::handler &handler) { handler.ext_oneapi_graph(executable); });
  const auto onHost = outer.add(
      [&](sycl::handler &handler) { handler.host_task([=] { *numbers = *numbers * 10 + 4; }); }, {depends_on(inner)});
  outer.add(appending(numbers, 5), {depends_on(onHost)});
  *numbers = 0;
  auto whole = outer.finalize();
  queue.ext_oneapi_graph(whole).wait();
  check::equal("a graph with another in it, and a host task", *numbers, 12345);

  // The executable graph is destroyed while it may still run.
  queue.ext_oneapi_graph(graph.finalize());
  queue.wait();
  check::equal("a graph that was destroyed early", *numbers, 12345123);
}

void buffers(sycl::queue &queue) {
  std::array<int, 16> start{}, corner{};
  std::iota(start.begin(), start.end(), 0);
  sycl::buffer<int, 2> square({4, 4}), copy({4, 4});
  {
    Graph graph(queue, {ext::property::graph::assume_buffer_outlives_graph()});
    graph.begin_recording(queue);
    queue.submit(
        [&](sycl::handler &handler) { handler.copy(start.data(), sycl::accessor(square, handler, sycl::write_only)); });
    queue.submit([&](sycl::handler &handler) { handler.fill(sycl::accessor(copy, handler, sycl::write_only), -1); });
    queue.submit([&](sycl::handler &handler) {
      const sycl::accessor values(square, handler);
      const sycl::local_accessor<int> tile(16, handler);
      handler.parallel_for(sycl::nd_range<2>({4, 4}, {4, 4}), [=](sycl::nd_item<2> item) {
        tile[item.get_local_linear_id()] = values[item.get_global_id()];
        sycl::group_barrier(item.get_group());
        values[item.get_global_id()] = tile[15 - item.get_local_linear_id()];
      });
    });
    queue.submit([&](sycl::handler &handler) {
      handler.copy(sycl::accessor(square, handler, sycl::range(2, 2), sycl::id(1, 1), sycl::read_only),
                   sycl::accessor(copy, handler, sycl::range(2, 2), sycl::id(0, 2), sycl::read_write));
    });
    queue.submit([&](sycl::handler &handler) {
      handler.copy(sycl::accessor(copy, handler, sycl::range(2, 3), sycl::id(0, 1), sycl::read_only), corner.data());
    });
    graph.end_recording();
    queue.ext_oneapi_graph(graph.finalize()).wait();
  }
  check::that("a rectangle that a graph has copied",
              std::equal(corner.begin(), corner.begin() + 6, std::array{-1, 10, 9, -1, 6, 5}.begin()));
  check::equal("a buffer after a graph", sycl::host_accessor(square)[0][0], 15);
}

void updates(sycl::queue &queue, long *numbers) {
  const auto build = [&](long *to, long value, size_t count) {
    Graph graph(queue);
    graph.add([&](sycl::handler &handler) { handler.parallel_for(count, [=](size_t index) { to[index] += value; }); });
    return graph;
  };
  std::fill_n(numbers, 4, 0);
  Graph first = build(numbers, 1, 2);
  auto executable = first.finalize({ext::property::graph::updatable()});
  queue.ext_oneapi_graph(executable);
  executable.update(build(numbers + 1, 10, 3));
  queue.ext_oneapi_graph(executable).wait();
  check::that("a run before an update, and one after",
              std::equal(numbers, numbers + 4, std::array{1, 11, 10, 10}.begin()));

  // The node changes from one kernel to another.
  Graph graph(queue);
  ext::dynamic_command_group choice(graph, {appending(numbers, 7), [&](sycl::handler &handler) {
                                              handler.single_task([=] { numbers[0] = -numbers[0]; });
                                            }});
  const auto node = graph.add(choice);
  auto changing = graph.finalize({ext::property::graph::updatable()});
  queue.ext_oneapi_graph(changing);
  choice.set_active_index(1);
  changing.update(node);
  queue.ext_oneapi_graph(changing).wait();
  check::equal("a node with two kernels in turn", numbers[0], -17);
}

int main() {
  sycl::queue queue;
  check::that("the device has graphs", queue.get_device().has(sycl::aspect::ext_oneapi_graph));
  long *numbers = sycl::malloc_shared<long>(4, queue);
  diamond(queue, numbers);
  recorded(numbers);
  buffers(queue);
  updates(queue, numbers);
  sycl::free(numbers, queue);
  return check::finish();
}
