// Several GPUs in one context. On a machine with one, it takes that for each of them.
// REQUIRES: adapter, nvidia, amd, stand-in
// RUN: %{sycl sm_90 gfx1100} %s -o %t
// RUN: libspirv-run --gpu=sm_90 %t | grep '^1 GPUs'
// RUN: libspirv-run --check --gpu=sm_90 --devices 3 %t | grep '^3 GPUs'
// RUN: %{on sm_90,sm_90,sm_90} %t | grep '^3 GPUs'
// RUN: %{on gfx1100,gfx1100,gfx1100} %t | grep '^3 GPUs'
// RUN: not libspirv-run --devices=0 %t 2>&1 | grep 'error: --devices takes a number from 1 to 16'

#include "check.h"

#include <sycl/ext/oneapi/experimental/async_alloc/async_alloc.hpp>

#include <thread>

namespace ext = sycl::ext::oneapi::experimental;
using Queues = std::array<sycl::queue, 3>;

class Mark;
ext::device_global<int> counter;
ext::device_global<int, decltype(ext::properties{ext::device_image_scope})> factor;

sycl::event append(sycl::queue &queue, sycl::buffer<int> &buffer, int digit) {
  return queue.submit([&](sycl::handler &handler) {
    const sycl::accessor values(buffer, handler);
    handler.parallel_for(values.size(), [=](size_t index) { values[index] = values[index] * 10 + digit; });
  });
}

sycl::event readInto(sycl::queue &queue, sycl::buffer<int> &buffer, int *to) {
  return queue.submit([&](sycl::handler &handler) {
    const sycl::accessor values(buffer, handler, sycl::read_only);
    handler.single_task([=] { *to = values[0]; });
  });
}

void buffersMove(Queues &queues) {
  std::vector<int> values(256, 1);
  int *seen = sycl::malloc_host<int>(3, queues[0]);
  {
    sycl::buffer<int> whole(values), upper(whole, 128, 128);
    append(queues[1], whole, 2);
    append(queues[2], upper, 3);
    append(queues[0], whole, 4);
    // The first reader brings the buffer, and the others have to wait until it has arrived.
    sycl::queue second(queues[1].get_context(), queues[1].get_device());
    readInto(queues[2], whole, seen);
    sycl::queue third(queues[2].get_context(), queues[2].get_device());
    readInto(third, whole, seen + 1).wait();
    check::equal("what a second reader on one GPU sees", seen[1], 124);
    append(queues[2], whole, 5);
    readInto(queues[0], whole, seen);
    readInto(second, whole, seen + 2).wait();
    check::equal("what a reader on a third GPU sees", seen[2], 1245);

    whole.set_write_back(false);
    {
      ext::command_graph graph(queues[1], {ext::property::graph::assume_buffer_outlives_graph()});
      graph.begin_recording(queues[1]);
      append(queues[1], whole, 7);
      graph.end_recording();
      auto executable = graph.finalize();
      append(queues[0], whole, 6);
      queues[1].ext_oneapi_graph(executable).wait();
    }
    append(queues[2], whole, 8);
    const sycl::host_accessor result(whole);
    check::equal("a buffer that went from GPU to GPU", result[0], 1245678);
    check::equal("its upper half", result[255], 12345678);
  }
  sycl::free(seen, queues[0]);
}

void imagesMove(Queues &queues) {
  std::array<sycl::int4, 4> texels{};
  {
    sycl::image<2> image(texels.data(), sycl::image_channel_order::rgba, sycl::image_channel_type::signed_int32,
                         {2, 2});
    queues[1].submit([&](sycl::handler &handler) {
      const auto out = image.get_access<sycl::int4, sycl::access::mode::write>(handler);
      handler.single_task([=] { out.write(sycl::int2(1, 0), sycl::int4(5)); });
    });
    queues[2].submit([&](sycl::handler &handler) {
      const auto out = image.get_access<sycl::int4, sycl::access::mode::write>(handler);
      handler.single_task([=] { out.write(sycl::int2(0, 1), sycl::int4(6)); });
    });
  }
  check::equal("an image that two GPUs wrote", texels[1].x() * 10 + texels[2].x(), 56);
}

void peers(sycl::queue &one, sycl::queue &other) {
  int *here = sycl::malloc_device<int>(2, one), *there = sycl::malloc_device<int>(1, other), result = 0;
  check::that("memory knows its GPU", sycl::get_pointer_device(there, one.get_context()) == other.get_device());
  other.copy(there, &result, 1, other.copy(here, there, 1, one.fill(here, 41, 1))).wait();
  check::equal("a copy between GPUs", result, 41);
  int *pooled = nullptr;
  other
      .submit([&](sycl::handler &handler) {
        pooled = static_cast<int *>(ext::async_malloc(handler, sycl::usm::alloc::device, 16));
      })
      .wait();
  const std::array corner{1, 2, 3, 4};
  other.copy(corner.data(), pooled, 4).wait();
  std::array<int, 2> column{};
  one.ext_oneapi_copy2d(pooled + 1, 2, here, 1, 1, 2).wait();
  one.copy(here, column.data(), 2).wait();
  check::that("a rectangle from another GPU", column == std::array{2, 4});
  if (sycl::device device = one.get_device(), peer = other.get_device();
      device != peer && device.ext_oneapi_can_access_peer(peer)) {
    device.ext_oneapi_enable_peer_access(peer);
    one.copy(here, &result, 1, one.single_task([=] { *here = *there + *pooled; })).wait();
    check::equal("what a kernel reads from its peer", result, 42);
    device.ext_oneapi_disable_peer_access(peer);
  }
  sycl::free(pooled, other);
  sycl::free(here, one);
  sycl::free(there, other);
}

/// A thread for each GPU.
void globals(const std::vector<sycl::device> &gpus) {
  std::vector<int> results(gpus.size());
  std::vector<std::thread> threads;
  threads.reserve(gpus.size());
  for (size_t index = 0; index < gpus.size(); ++index)
    threads.emplace_back([&, index] {
      sycl::queue queue(gpus[index], sycl::property::queue::in_order());
      const int own = int(index) + 2;
      queue.copy(&own, factor);
      for (int round = 0; round < 3; ++round)
        queue.single_task([] { counter = counter + factor; });
      queue.copy(counter, &results[index]).wait();
    });
  for (size_t index = 0; index < gpus.size(); ++index) {
    threads[index].join();
    check::equal("each GPU's own device globals", results[index], 3 * (index + 2));
  }
}

void oneBundleForAll(Queues &queues) {
  const auto bundle = sycl::get_kernel_bundle<Mark, sycl::bundle_state::executable>(queues[0].get_context());
  int *marks = sycl::malloc_shared<int>(queues.size(), queues[0]);
  for (size_t index = 0; index < queues.size(); ++index) {
    queues[index]
        .submit([&](sycl::handler &handler) {
          handler.use_kernel_bundle(bundle);
          handler.single_task<Mark>([=] { marks[index] = index + 1; });
        })
        .wait();
    check::equal("a kernel from a bundle for all GPUs", marks[index], index + 1);
  }
  sycl::free(marks, queues[0]);
}

int main() {
  const std::vector<sycl::device> gpus = sycl::device().get_platform().get_devices();
  std::cout << gpus.size() << " GPUs\n";
  Queues queues{sycl::queue(gpus[0]), sycl::queue(gpus[1 % gpus.size()]), sycl::queue(gpus[2 % gpus.size()])};
  buffersMove(queues);
  if (gpus[0].has(sycl::aspect::ext_intel_legacy_image))
    imagesMove(queues);
  peers(queues[0], queues[1]);
  globals(gpus);
  oneBundleForAll(queues);
  return check::finish();
}
