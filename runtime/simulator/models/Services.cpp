// What both vendors give a kernel beside instructions: clocks, and a heap.

#include "runtime/simulator/models/Model.h"

namespace libspirv::simulator {
namespace {

/// Time passes only when it is read, so that every run is the same. A step is long enough for a wait to end soon.
void readClock(Lane &lane, Operands operands) { operands.set(0, lane.dispatch->machine.clock += 1000); }

/// NVIDIA's heap has a fixed size, while HIP grows its own. A call whose result is unused may have lost it.
void allocate(Lane &lane, Operands operands) {
  constexpr size_t CudaHeapBytes = 8 << 20, HipHeapBytes = size_t{1} << 30;
  Machine &machine = lane.dispatch->machine;
  const size_t bytes = operands.get(operands.size() - 1);
  if (bytes == 0 || bytes > (machine.gpu.isNvidia() ? CudaHeapBytes : HipHeapBytes) - machine.heapBytes)
    return operands.set(0, 0);
  device::Allocation memory = machine.allocate(bytes);
  operands.set(0, memory.get());
  machine.heapBytes += bytes;
  machine.heap.emplace(operands.get(0), HeapBlock{std::move(memory), bytes});
}

void release(Lane &lane, Operands operands) {
  Machine &machine = lane.dispatch->machine;
  if (const auto block = machine.heap.extract(operands.get(0)))
    machine.heapBytes -= block.mapped().bytes;
  else if (operands.get(0) != 0)
    throw Error("free of memory that did not come from a kernel's malloc, or that is already free");
}

} // namespace

Rules serviceRules() {
  return {
      {"%(clock|clock64|globaltimer)|llvm.read(cycle|steady)counter|llvm.amdgcn.s.mem(real)?time", readClock},
      {HeapFunctions + "allocate(.[0-9]+)*", allocate},
      {HeapFunctions + "release(.[0-9]+)*", release},
  };
}

} // namespace libspirv::simulator
