#include "runtime/simulator/observers/Counts.h"

#include "llvm/Support/JSON.h"

#include <iomanip>

namespace libspirv::simulator {

std::vector<std::pair<const char *, int64_t>> Counts::Totals::figures() const {
  return {
      {"launches", launches},         {"items", items},     {"instructions", instructions}, {"barriers", barriers},
      {"shuffles", shuffles},         {"atomics", atomics}, {"global_bytes", globalBytes},  {"local_bytes", localBytes},
      {"idle", issued - instructions}};
}

std::string Counts::table() const {
  std::ostringstream stream;
  for (const auto &[name, value] : Totals().figures())
    stream << std::setw(12) << name << ' ';
  stream << '\n';
  for (const auto &[kernel, sums] : kernels) {
    for (const auto &[name, value] : sums.figures())
      stream << std::setw(12) << value << ' ';
    stream << ' ' << device::describeKernel(kernel) << '\n';
  }
  return stream.str();
}

std::string Counts::json() const {
  std::string text;
  llvm::raw_string_ostream stream(text);
  llvm::json::OStream json(stream, 2);
  json.array([&] {
    for (const auto &kernel : kernels)
      json.object([&] {
        json.attribute("kernel", kernel.first);
        for (const auto &[name, value] : kernel.second.figures())
          json.attribute(name, value);
      });
  });
  return text + '\n';
}

void Counts::start(const ObservedLaunch &launch) {
  totals = &kernels[launch.kernel];
  ++totals->launches;
  totals->items += int64_t(launch.shape.items());
  lanes = launch.lanes;
  wavesInGroup = (launch.shape.groupSize.count() + lanes - 1) / lanes;
  waves.clear();
}

void Counts::enter(const Item &item, unsigned block, unsigned instructions) {
  totals->instructions += instructions;
  const size_t index = size_t{item.slot} * wavesInGroup + item.inGroup / lanes;
  waves.resize(std::max(waves.size(), index + 1));
  Wave &wave = waves[index];
  if (std::exchange(wave.group, item.group) != item.group)
    wave.blocks.clear();
  wave.blocks.resize(std::max<size_t>(wave.blocks.size(), block + 1));
  if (Visits &visits = wave.blocks[block]; ++visits.byLane[item.inGroup % lanes] > visits.most) {
    ++visits.most;
    totals->issued += int64_t{instructions} * lanes;
  }
}

void Counts::access(const Item &, const Access &access) {
  const Manner &manner = access.manner;
  totals->atomics += manner.isUpdate;
  (access.isLocal ? totals->localBytes : totals->globalBytes) +=
      int64_t(access.bytes) * (manner.isAtomic ? 1 : manner.reads + manner.writes);
}

void Counts::arrive(const Item &, const Barrier &barrier) { totals->barriers += barrier.scope == Scope::WorkGroup; }

void Counts::shuffle(const Item &) { ++totals->shuffles; }

} // namespace libspirv::simulator
