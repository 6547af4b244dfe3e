// What a wave is launched with: its ids, the HSA dispatch packet, and the implicit arguments of code object version 5
// and later (LLVM's AMDGPUUsage).

#include "runtime/simulator/models/Model.h"
#include "runtime/simulator/scheduler/Registers.h"

namespace libspirv::simulator::amdgcn {
namespace {

using Size16 = std::array<uint16_t, 3>;

struct DispatchPacket {
  uint16_t header, dimensions;
  Size16 groupSize;
  Dim3 gridSize;
};

/// What OCKL's grid barrier reads in a cooperative launch.
struct GridSync {
  std::array<uint64_t, 4> multiGrid;
  uint64_t barrier;
  uint32_t groups;
};

struct ImplicitArguments {
  Dim3 groups;
  Size16 groupSize, remainder;
  std::array<uint64_t, 5> reservedAndGlobalOffset;
  uint16_t dimensions;
  uint64_t printfBuffer, hostcallBuffer;
  GridSync *gridSync;
};
static_assert(offsetof(DispatchPacket, gridSize) == 12 && offsetof(ImplicitArguments, gridSync) == 88);

struct RuntimeData {
  DispatchPacket packet;
  ImplicitArguments arguments;
  GridSync gridSync;
};
static_assert(sizeof(RuntimeData) <= sizeof(Block));

RuntimeData &runtimeData(Dispatch &dispatch) {
  if (!dispatch.runtimeData.empty())
    return *std::launder(reinterpret_cast<RuntimeData *>(dispatch.runtimeData.data()));
  RuntimeData &data = *new (&dispatch.runtimeData.emplace_back()) RuntimeData{};
  const Dim3 size = dispatch.launch.groupSize, groups = dispatch.launch.groups;
  // HIP launches everything in three dimensions.
  data.packet.dimensions = data.arguments.dimensions = 3;
  data.packet.groupSize = data.arguments.groupSize = {uint16_t(size.x), uint16_t(size.y), uint16_t(size.z)};
  data.packet.gridSize = {size.x * groups.x, size.y * groups.y, size.z * groups.z};
  data.arguments.groups = groups;
  data.arguments.gridSync = dispatch.launch.cooperative ? &data.gridSync : nullptr;
  data.gridSync.groups = groups.count();
  return data;
}

Model id(const Match &match) { return IdRead(match[1] == "item" ? runtime::ids.item : runtime::ids.group, match[2]); }

} // namespace

Rules dispatchRules() {
  return {
      {"llvm.amdgcn.work(item|group).id.([xyz])", id},
      {"llvm.amdgcn.dispatch.ptr",
       [](Lane &lane, Operands operands) { operands.set(0, &runtimeData(*lane.dispatch).packet); }},
      {"llvm.amdgcn.implicitarg.ptr",
       [](Lane &lane, Operands operands) { operands.set(0, &runtimeData(*lane.dispatch).arguments); }},
      {"llvm.amdgcn.implicit.offset",
       [](Lane &lane, Operands operands) { operands.set(0, &lane.dispatch->launch.offset); }},
      {"llvm.amdgcn.is.shared", [](Lane &lane, Operands operands) { operands.set(0, lane.isLocal(operands.get(1))); }},
      {"llvm.amdgcn.is.private",
       [](Lane &lane, Operands operands) { operands.set(0, lane.isPrivate(operands.get(1))); }},
  };
}

} // namespace libspirv::simulator::amdgcn
