// Each kind of launch gives a kernel its ids, local memory and constants, and a launch that cannot be made throws.
// REQUIRES: adapter, nvidia, amd, stand-in
// RUN: %{sycl sm_90} %s -o %t && libspirv-run --check %t && %{on sm_90} %t
// DPC++'s AMD back end cannot have scratch memory and other local variables in one module.
// RUN: %{sycl gfx90a} -fsycl-device-code-split=per_kernel %s -o %t && libspirv-run --check %t && %{on gfx90a} %t

#include "check.h"

#include <sycl/ext/oneapi/work_group_static.hpp>

#include <sycl/sycl.hpp>

#include <algorithm>

#pragma clang diagnostic ignored "-Wdeprecated-declarations" // SYCL 2020 deprecates global offsets.

namespace ext = sycl::ext::oneapi::experimental;
using sycl::access::address_space;
using Item = sycl::nd_item<1>;

constexpr size_t capacity = 1 << 17, groupSize = 128, itemCount = 3 * groupSize;
const sycl::nd_range<1> threeGroups(itemCount, groupSize);

size_t mirrored(size_t id) { return id ^ (groupSize - 1); }

/// Compares the first `count` results, wants no others, and clears them for the next kernel.
template <typename Expected>
void expect(sycl::queue &queue, int *out, const char *what, size_t count, Expected expected) {
  queue.wait();
  for (size_t i = 0; i < count; ++i)
    check::equal(what, out[i], expected(i));
  check::that(what, std::all_of(out + count, out + capacity, [](int value) { return value == 0; }));
  std::fill_n(out, capacity, 0);
}

template <int N> void range(sycl::queue &queue, int *out, sycl::range<N> size) {
  queue.parallel_for(size, [=](sycl::item<N> item) { out[item.get_linear_id()] += item[0] + item.get_range(0); });
  expect(queue, out, "an item of a range", size.size(),
         [&](size_t i) { return i / (size.size() / size[0]) + size[0]; });
}

int digits(sycl::id<3> id) { return id[0] * 10000 + id[1] * 100 + id[2]; }

void ndRange(sycl::queue &queue, int *out, sycl::id<3> offset) {
  queue.parallel_for(sycl::nd_range<3>({4, 9, 20}, {2, 3, 5}, offset), [=](sycl::nd_item<3> item) {
    int *mine = out + 3 * item.get_global_linear_id();
    mine[0] += digits(item.get_global_id());
    mine[1] += digits(item.get_local_id());
    mine[2] += digits(item.get_group().get_group_id());
  });
  expect(queue, out, "an id in an nd_range", 3 * 4 * 9 * 20, [&](size_t i) {
    sycl::id<3> id(i / 3 / 180, i / 3 / 20 % 9, i / 3 % 20), local(2, 3, 5);
    return digits(i % 3 == 0 ? id + offset : i % 3 == 1 ? id % local : id / local);
  });
}

void hierarchical(sycl::queue &queue, int *out) {
  queue.submit([&](sycl::handler &handler) {
    handler.parallel_for_work_group(sycl::range(3), sycl::range(groupSize), [=](sycl::group<1> group) {
      int tile[groupSize], base = 1000 * group.get_group_id(0);
      sycl::private_memory<int> own(group);
      group.parallel_for_work_item(
          [&](sycl::h_item<1> item) { tile[item.get_local_id(0)] = own(item) = item.get_global_id(0); });
      group.parallel_for_work_item(
          [&](sycl::h_item<1> item) { out[own(item)] = base + tile[groupSize - 1 - item.get_local_id(0)]; });
    });
  });
  expect(queue, out, "a hierarchical item", itemCount, [](size_t i) { return i / groupSize * 1000 + mirrored(i); });
}

struct alignas(32) Wide {
  int value;
};
#ifndef __AMDGCN__ // DPC++ gives it an initial value, which its AMD back end refuses.
ext::work_group_static<int[groupSize]> staticTile;
#endif

void localMemory(sycl::queue &queue, int *out) {
  queue.submit([&](sycl::handler &handler) {
    // The odd sizes leave the next accessor misaligned unless it is padded.
    sycl::local_accessor<char> bytes(groupSize + 1, handler);
    sycl::local_accessor<Wide> wides(groupSize, handler);
    sycl::local_accessor<short> shorts(groupSize + 1, handler);
    ext::work_group_memory<long[]> longs(groupSize, handler);
    handler.parallel_for(threeGroups, [=](Item item) {
      int id = item.get_global_id(0), i = item.get_local_id(0), j = groupSize - 1 - i;
      auto &tile = *sycl::ext::oneapi::group_local_memory_for_overwrite<int[groupSize]>(item.get_group());
#ifdef __AMDGCN__
      auto &staticTile = *sycl::ext::oneapi::group_local_memory_for_overwrite<int[groupSize]>(item.get_group());
#endif
      int seven = *sycl::ext::oneapi::group_local_memory<int>(item.get_group(), 7);
      bytes[i] = i, wides[i].value = id, shorts[i] = 2 * id, longs[i] = 4 * id, tile[i] = 8 * id,
      staticTile[i] = 16 * id;
      sycl::group_barrier(item.get_group());
      // Volatile, or the compiler would take the alignment from the type.
      volatile uintptr_t wide = uintptr_t(&wides[0]), narrow = uintptr_t(&longs[0]);
      if (bytes[j] == j && wide % alignof(Wide) == 0 && narrow % alignof(long) == 0)
        out[id] = wides[j].value + shorts[j] + longs[j] + tile[j] + staticTile[j] + seven;
    });
  });
  expect(queue, out, "a sum of local memories", itemCount, [](size_t i) { return 31 * mirrored(i) + 7; });
}

void scratchMemory(sycl::queue &queue, int *out) {
  queue.submit([&](sycl::handler &handler) {
    ext::properties size{ext::work_group_scratch_size(groupSize * sizeof(int))};
    sycl::local_accessor<int> beside(groupSize, handler);
    handler.parallel_for(threeGroups, size, [=](Item item) {
      int *scratch = static_cast<int *>(ext::get_work_group_scratch_memory());
      int id = item.get_global_id(0), i = item.get_local_id(0);
      scratch[i] = id, beside[i] = 1000 * id;
      sycl::group_barrier(item.get_group());
      out[id] = scratch[groupSize - 1 - i] + beside[i];
    });
  });
  expect(queue, out, "scratch memory", itemCount, [](size_t i) { return mirrored(i) + 1000 * i; });
}

/// On AMD the first two kinds of pointer have 32 bits, which moves every later member.
struct Pointers {
  sycl::decorated_local_ptr<int> local[3];
  sycl::decorated_private_ptr<int> own[2];
  int between;
  int *generic[3];
};

[[gnu::noinline]] int follow(const Pointers &pointers, int i) {
  return *pointers.local[i % 3] + *pointers.own[i % 2] + pointers.between + *pointers.generic[i % 3];
}

void storedPointers(sycl::queue &queue, int *out) {
  queue.submit([&](sycl::handler &handler) {
    sycl::local_accessor<int> tile(4, handler);
    sycl::local_accessor<Pointers> stored(groupSize, handler);
    handler.parallel_for(threeGroups, [=](Item item) {
      int id = item.get_global_id(0), i = item.get_local_id(0), own[3] = {10, 20, 1000 * id};
      auto local = tile.get_multi_ptr<sycl::access::decorated::yes>();
      auto mine = sycl::address_space_cast<address_space::private_space, sycl::access::decorated::yes>(own);
      if (i < 4)
        tile[i] = i + 1;
      Pointers pointers{{local, local + 1, local + 2}, {mine, mine + 1}, 100, {&tile[3], &own[2], &out[id]}};
      stored[i] = pointers;
      sycl::group_barrier(item.get_group());
      out[id] = follow(pointers, id) + follow(stored[i], id);
    });
  });
  expect(queue, out, "what stored pointers lead to", itemCount, [](size_t i) {
    return 2 * (i % 3 + 1 + (i % 2 + 1) * 10 + 100 + (i % 3 == 0 ? 4 : i % 3 == 1 ? 1000 * i : 0));
  });
}

[[gnu::noinline]] SYCL_EXTERNAL int exchange(Item item, int *tile, int value) {
  tile[item.get_local_id(0)] = value;
  sycl::group_barrier(item.get_group());
  return sycl::permute_group_by_xor(item.get_sub_group(), tile[groupSize - 1 - item.get_local_id(0)], 1);
}

void collectivesInACall(sycl::queue &queue, int *out) {
  queue.submit([&](sycl::handler &handler) {
    sycl::local_accessor<int> tile(2 * groupSize, handler);
    handler.parallel_for(threeGroups, [=](Item item) {
      int id = item.get_global_id(0), first = exchange(item, &tile[0], id);
      out[id] = first + exchange(item, &tile[groupSize], 1000 * first);
    });
  });
  expect(queue, out, "an exchanged value", itemCount, [](size_t i) { return (mirrored(i) ^ 1) + 1000 * i; });
}

/// On AMD the optimiser moves the narrowing behind the library's lane read, which then has 64 bits.
void narrowedBroadcast(sycl::queue &queue, int *out) {
  queue.parallel_for(threeGroups, [=](Item item) {
    const volatile uint64_t wide = 0x500000007 + item.get_local_id(0);
    out[item.get_global_id(0)] = sycl::group_broadcast(item.get_sub_group(), int(wide), 1) % 32;
  });
  expect(queue, out, "a narrowed broadcast", itemCount, [](size_t) { return 8; });
}

void reductions(sycl::queue &queue, int *out) {
  out[0] = 5; // It takes part.
  queue.parallel_for(sycl::range(1009), sycl::reduction(out, sycl::plus<>()),
                     [](sycl::id<1> i, auto &sum) { sum += i; });
  expect(queue, out, "a sum", 1, [](size_t) { return 5 + 1009 * 1008 / 2; });
  sycl::buffer<float> largest(1);
  queue.submit([&](sycl::handler &handler) {
    auto maximum =
        sycl::reduction(largest, handler, sycl::maximum<>(), sycl::property::reduction::initialize_to_identity());
    handler.parallel_for(threeGroups, maximum,
                         [](Item item, auto &max) { max.combine(-1.5f - (item.get_global_id(0) ^ 200)); });
  });
  check::equal("a maximum", sycl::host_accessor(largest)[0], -1.5f);
  auto multiply = [](int a, int b) { return a * b % 389; };
  out[0] = 1;
  queue.parallel_for(threeGroups, sycl::reduction(out, 1, multiply),
                     [](Item item, auto &product) { product.combine(item.get_global_id(0) + 1); });
  int factorial = 1;
  for (size_t i = 1; i <= itemCount; ++i)
    factorial = multiply(factorial, i);
  expect(queue, out, "a modular product", 1, [&](size_t) { return factorial; });
}

template <typename Name> sycl::kernel kernelOf(sycl::queue &queue) {
  return sycl::get_kernel_bundle<Name, sycl::bundle_state::executable>(queue.get_context()).template get_kernel<Name>();
}

void cooperative(sycl::queue &queue, int *out) {
  using Query = ext::info::kernel_queue_specific::max_num_work_groups;
  size_t most = kernelOf<class Cooperative>(queue).ext_oneapi_get_info<Query>(queue, sycl::range(groupSize), 0);
  check::that("groups that can cooperate", most >= (queue.get_backend() == sycl::backend::ext_oneapi_cuda ? 2 : 1));
  size_t count = std::min<size_t>(most, 4) * groupSize;
  queue.parallel_for<Cooperative>(sycl::nd_range<1>(count, groupSize), ext::properties{ext::use_root_sync},
                                  [=](Item item) {
                                    size_t id = item.get_global_id(0);
                                    out[id] = id;
                                    sycl::group_barrier(item.ext_oneapi_get_root_group());
                                    int opposite = out[count - 1 - id];
                                    sycl::group_barrier(item.ext_oneapi_get_root_group());
                                    out[id] = opposite;
                                  });
  expect(queue, out, "a value from another group", count, [&](size_t i) { return count - 1 - i; });
}

class Constants;
struct Composite {
  char small;
  double large;
  int pair[2];
};
constexpr sycl::specialization_id<int> scalar(7);
constexpr sycl::specialization_id<Composite> composite(Composite{1, 2.0, {3, 4}});

void launchConstants(sycl::handler &handler, int *out) {
  handler.single_task<Constants>([=](sycl::kernel_handler kernel) {
    Composite c = kernel.get_specialization_constant<composite>();
    *out = kernel.get_specialization_constant<scalar>() * 10000 + c.small * 1000 + c.large * 100 + c.pair[0] * 10 +
           c.pair[1];
  });
}

void specializationConstants(sycl::queue &queue, int *out) {
  auto run = [&](int expected, auto prepare) {
    queue.submit([&](sycl::handler &handler) {
      prepare(handler);
      launchConstants(handler, out);
    });
    expect(queue, out, "the digits of the constants", 1, [&](size_t) { return expected; });
  };
  run(71234, [](sycl::handler &) {});
  run(91234, [](sycl::handler &handler) { handler.set_specialization_constant<scalar>(9); });
  run(75678, [](sycl::handler &handler) { handler.set_specialization_constant<composite>({5, 6.0, {7, 8}}); });
  auto input = sycl::get_kernel_bundle<Constants, sycl::bundle_state::input>(queue.get_context());
  input.set_specialization_constant<scalar>(3);
  input.set_specialization_constant<composite>({8, 7.0, {6, 5}});
  auto built = sycl::build(input);
  check::equal("a constant in a bundle", built.get_specialization_constant<scalar>(), 3);
  run(38765, [&](sycl::handler &handler) { handler.use_kernel_bundle(built); });
}

struct Fixed {
  int *out;
  [[sycl::reqd_work_group_size(2, 4, 8)]] void operator()(sycl::nd_item<3> item) const {
    ++out[item.get_global_linear_id()];
  }
};

template <typename Launch> void refused(Launch launch, int line = __builtin_LINE()) {
  std::error_code code;
  try {
    launch();
  } catch (const sycl::exception &error) {
    code = error.code();
  }
  check::equal("the error of a launch", code, make_error_code(sycl::errc::nd_range), line);
}

void queriesAndRefusals(sycl::queue &queue, int *out) {
  namespace info = sycl::info::kernel_device_specific;
  sycl::device device = queue.get_device();
  sycl::kernel kernel = kernelOf<Fixed>(queue);
  size_t limit = device.get_info<sycl::info::device::max_work_group_size>();
  size_t most = kernel.get_info<info::work_group_size>(device);
  auto widths = device.get_info<sycl::info::device::sub_group_sizes>();
  check::that("a kernel's largest group", 64 <= most && most <= limit);
  check::that("its preferred multiple", kernel.get_info<info::preferred_work_group_size_multiple>(device) > 0);
  check::that("its sub-group",
              std::count(widths.begin(), widths.end(), kernel.get_info<info::max_sub_group_size>(device)));
  check::that("its context", kernel.get_context() == queue.get_context());
  check::that("its bundle", kernel.get_kernel_bundle().has_kernel<Fixed>(device));
  auto launch = [&](sycl::nd_range<2> size) { queue.parallel_for(size, [=](sycl::nd_item<2>) { out[0] = -1; }); };
  refused([&] { launch({{1, 2 * limit}, {1, 2 * limit}}); });
  refused([&] { launch({{2, limit}, {2, limit}}); }); // Each side fits, but not their product.
  refused([&] { launch({{2, 10}, {2, 4}}); });
  refused([&] { queue.parallel_for(sycl::nd_range<3>({8, 4, 8}, {8, 4, 2}), Fixed{out}); });
  queue.parallel_for(sycl::nd_range<3>({8, 4, 8}, {2, 4, 8}), Fixed{out});
  expect(queue, out, "the only launch that is valid", 256, [](size_t) { return 1; });
}

/// With the pointer, the kernel has `Bytes` of arguments.
template <size_t Bytes> void launchWithArguments(sycl::queue &queue, int *out) {
  std::array<int, (Bytes - sizeof out) / sizeof(int)> values{};
  values.back() = Bytes;
  queue.single_task([=] { out[0] = values[values.size() - 1 - out[0]]; });
}

void argumentSizes(sycl::queue &queue, int *out) {
  launchWithArguments<4000>(queue, out);
  expect(queue, out, "the last of the arguments", 1, [](size_t) { return 4000; });
  check::throws("has 4008 bytes of arguments, and the limit is 4000", [&] { launchWithArguments<4008>(queue, out); });
}

int main() {
  sycl::queue queue;
  int *out = sycl::malloc_shared<int>(capacity, queue);
  std::fill_n(out, capacity, 0);
  for (size_t size : {0, 1, 10007})
    range<1>(queue, out, size);
  range<2>(queue, out, {301, 257});
  range<3>(queue, out, {131, 5, 67}); // No GPU's group is as deep.
  ndRange(queue, out, {0, 0, 0});
  ndRange(queue, out, {7, 11, 13});
  ndRange(queue, out, {0, 0, 0}); // The offset must not linger.
  for (auto test : {hierarchical, localMemory, scratchMemory, storedPointers, collectivesInACall, narrowedBroadcast,
                    reductions, cooperative, specializationConstants, queriesAndRefusals, argumentSizes})
    test(queue, out);
  sycl::free(out, queue);
  return check::finish();
}
