#include "runtime/simulator/Streams.h"

#include <mutex>

using namespace libspirv::device;

namespace libspirv::simulator {
namespace {

class PastEvent final : public Event {
public:
  bool isReached() override { return true; }
  void wait() override {}
  uint64_t time() override { return reached; }
  uint64_t timeSince(Event &earlier) override { return reached - earlier.time(); }

private:
  const uint64_t reached = now();
};

/// A step comes after those that it depends on, so the order of the list is a right one.
class ListGraph final : public Graph {
public:
  void beginStep(std::span<const Step>) override { steps.push_back(commands.size()); }

  void launch(Kernel &kernel, const Launch &launch, const std::vector<Bytes> &arguments) override {
    commands.push_back(launcher(kernel, launch, arguments));
  }

  void copy(const Place &to, const Place &from, Extent extent) override {
    commands.emplace_back([=](Stream &stream) { stream.copy(to, from, extent); });
  }

  void fill(std::span<std::byte> to, std::span<const std::byte> pattern) override {
    commands.emplace_back(
        [to, kept = Bytes(pattern.begin(), pattern.end())](Stream &stream) { stream.fill(to, kept); });
  }

  void include(Graph &) override { throw Unsupported(NoDriver); }
  void finalize() override {}

  void replaceLaunch(Step step, Kernel &kernel, const Launch &launch, const std::vector<Bytes> &arguments) override {
    commands.at(steps.at(step)) = launcher(kernel, launch, arguments);
  }

  void runOn(Stream &stream) const {
    for (const Command &command : commands)
      command(stream);
  }

private:
  using Command = std::function<void(Stream &)>;

  static Command launcher(Kernel &kernel, const Launch &launch, const std::vector<Bytes> &arguments) {
    const std::vector locals(launch.localArguments.begin(), launch.localArguments.end());
    return [&kernel, launch, arguments, locals](Stream &stream) {
      Launch withLocals = launch;
      withLocals.localArguments = locals;
      stream.launch(kernel, withLocals, arguments);
    };
  }

  std::vector<Command> commands;
  /// The first command of each.
  std::vector<size_t> steps;
};

class CountingPool final : public Pool {
public:
  uint64_t get(Figure figure) override {
    const std::scoped_lock guard(counts->lock);
    return counts->of(figure);
  }

  void set(Figure figure, uint64_t bytes) override {
    const std::scoped_lock guard(counts->lock);
    counts->of(figure) = figure == Figure::ReleaseThreshold ? bytes : counts->used;
  }

  Allocation allocate(Device &device, size_t bytes) {
    const std::scoped_lock guard(counts->lock);
    Allocation memory = device.allocate(bytes, MemoryKind::Device);
    counts->mostUsed = std::max(counts->mostUsed, counts->used += bytes);
    return {memory.release(), [free = memory.get_deleter(), counts = counts, bytes](std::byte *address) {
              free(address);
              const std::scoped_lock guard(counts->lock);
              counts->used -= bytes;
            }};
  }

private:
  /// An allocation may outlive its pool.
  struct Counts {
    uint64_t &of(Figure figure) {
      const bool isCurrent = figure == Figure::Reserved || figure == Figure::Used;
      return figure == Figure::ReleaseThreshold ? threshold : isCurrent ? used : mostUsed;
    }

    std::mutex lock;
    uint64_t threshold = 0, used = 0, mostUsed = 0;
  };

  const std::shared_ptr<Counts> counts = std::make_shared<Counts>();
};

class ImmediateStream final : public Stream {
public:
  ImmediateStream(Device &device, Fill fill) : device(device), fillNow(std::move(fill)) {}

  void launch(Kernel &kernel, const Launch &launch, const std::vector<Bytes> &arguments) override {
    kernel.run(launch, arguments);
  }

  void copy(const Place &to, const Place &from, Extent extent) override { device.copy(to, from, extent); }

  void fill(std::span<std::byte> to, std::span<const std::byte> pattern) override { fillNow(to, pattern); }

  void run(Graph &graph) override { static_cast<ListGraph &>(graph).runOn(*this); }

  Allocation allocate(Pool &pool, size_t bytes) override {
    return static_cast<CountingPool &>(pool).allocate(device, bytes);
  }
  void free(Allocation &memory) override { memory.reset(); }

  std::unique_ptr<Event> record(Timing) override { return std::make_unique<PastEvent>(); }
  void runAfter(Event &) override {}
  bool isIdle() override { return true; }
  void finish() override {}

private:
  Device &device;
  Fill fillNow;
};

} // namespace

std::unique_ptr<Stream> createImmediateStream(Device &device, Fill fill) {
  return std::make_unique<ImmediateStream>(device, std::move(fill));
}
std::unique_ptr<Graph> createListGraph() { return std::make_unique<ListGraph>(); }
std::unique_ptr<Pool> createCountingPool() { return std::make_unique<CountingPool>(); }

} // namespace libspirv::simulator
