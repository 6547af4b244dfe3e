// What a wave is launched with: its ids, the HSA dispatch packet, and the implicit arguments of code object version 5
// and later (LLVM's AMDGPUUsage).

#include "runtime/simulator/models/Model.h"
#include "runtime/simulator/models/amdgcn/Hostcall.h"

namespace libspirv::simulator::amdgcn {
namespace {

using Size16 = std::array<uint16_t, 3>;

struct DispatchPacket {
  uint16_t header, dimensions;
  Size16 groupSize;
  Dim3 gridSize;
};

/// What HIP passes a cooperative launch, for a barrier of the whole grid, as ROCm 6 lays it out. That is what the OCKL
/// beside the simulator reads. Other layouts keep only `multiGrid` in its place.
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
  uint64_t printfBuffer;
  HostcallBuffer *hostcallBuffer;
  GridSync *gridSync;
  std::array<uint64_t, 20> rest;
};
static_assert(offsetof(DispatchPacket, gridSize) == 12 && offsetof(ImplicitArguments, gridSync) == 88);

class HipDriver final : public Driver {
public:
  void prepare(const device::Launch &launch, Registers &registers) override {
    const Dim3 size = launch.groupSize, groups = launch.groups;
    // HIP launches everything in three dimensions.
    packet.dimensions = arguments.dimensions = 3;
    packet.groupSize = arguments.groupSize = {uint16_t(size.x), uint16_t(size.y), uint16_t(size.z)};
    packet.gridSize = {size.x * groups.x, size.y * groups.y, size.z * groups.z};
    arguments.groups = groups;
    arguments.gridSync = launch.cooperative ? &gridSync : nullptr;
    arguments.hostcallBuffer = &hostcalls;
    gridSync = {{}, 0, uint32_t(groups.count())};
    hostcalls.reset();
    registers.packet = &packet;
    registers.implicitArguments = &arguments;
  }

  [[nodiscard]] std::span<const std::byte> memory() const override { return std::as_bytes(std::span(this, 1)); }

private:
  alignas(64) DispatchPacket packet{};
  alignas(64) ImplicitArguments arguments{};
  GridSync gridSync{};
  HostcallBuffer hostcalls;
};

ImplicitArguments &argumentsOf(const Lane &lane) {
  return *static_cast<ImplicitArguments *>(lane.registers().implicitArguments);
}

Model id(const Match &match) {
  return RegisterRead(match["level"] == "item" ? &Registers::workItem : &Registers::group, match["axis"]);
}

// s.sendmsg(message, m0). OCKL interrupts the host when it has rung a doorbell.
void sendMessage(Lane &lane, Operands operands) {
  constexpr uint64_t Interrupt = 1;
  if (operands.get(0) != Interrupt)
    throw Error("unknown s_sendmsg message ", operands.get(0));
  argumentsOf(lane).hostcallBuffer->serve(*lane.dispatch);
}

} // namespace

std::unique_ptr<Driver> createDriver() { return std::make_unique<HipDriver>(); }

Rules dispatchRules() {
  return {
      {"llvm.amdgcn.work(level:item|group).id.(axis:x|y|z)", id},
      {"llvm.amdgcn.dispatch.ptr", RegisterRead(&Registers::packet)},
      {"llvm.amdgcn.implicitarg.ptr", RegisterRead(&Registers::implicitArguments)},
      {"llvm.amdgcn.implicit.offset", RegisterRead(&Registers::offsetAddress)},
      {"llvm.amdgcn.s.sendmsg", sendMessage},
      {"llvm.amdgcn.is.shared", [](Lane &lane, Operands operands) { operands.set(0, lane.isLocal(operands.get(1))); }},
      {"llvm.amdgcn.is.private",
       [](Lane &lane, Operands operands) { operands.set(0, lane.isPrivate(operands.get(1))); }},
  };
}

} // namespace libspirv::simulator::amdgcn
