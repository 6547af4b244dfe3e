// PTX ISA, "Special Registers".

#include "runtime/simulator/models/Model.h"

namespace libspirv::simulator::ptx {
namespace {

Model launchRegister(const Match &match) {
  return RegisterRead(match["register"] == "tid"     ? &Registers::workItem
                      : match["register"] == "ntid"  ? &Registers::groupSize
                      : match["register"] == "ctaid" ? &Registers::group
                                                     : &Registers::groups,
                      match["axis"]);
}

Model laneMask(const Match &match) {
  return [relation = match["relation"]](Lane &lane, Operands operands) {
    const uint32_t self = 1U << lane.index, below = self - 1, above = ~below & ~self;
    operands.set(0, (relation[0] == 'l' ? below : relation[0] == 'g' ? above : 0) | (relation[1] == 't' ? 0 : self));
  };
}

/// For a cooperative launch the driver passes a zeroed buffer: the high half of its address in 1, the low in 2.
class CudaDriver final : public Driver {
public:
  void prepare(const device::Launch &launch, Registers &registers) override {
    workspace = {};
    const uint64_t address = launch.cooperative ? reinterpret_cast<uint64_t>(&workspace) : 0;
    registers.environment1 = address >> 32;
    registers.environment2 = address;
  }

  [[nodiscard]] std::span<const std::byte> memory() const override { return std::as_bytes(std::span(this, 1)); }

private:
  std::array<uint64_t, 4> workspace{};
};

Model isSpace(const Match &match) {
  return [space = match["space"]](Lane &lane, Operands operands) {
    const uint64_t address = operands.get(1);
    operands.set(0, space == (lane.isLocal(address) ? "shared" : lane.isPrivate(address) ? "local" : "global"));
  };
}

} // namespace

std::unique_ptr<Driver> createDriver() { return std::make_unique<CudaDriver>(); }

Rules registerRules() {
  return {
      {"%(register:tid|ntid|ctaid|nctaid).(axis:x|y|z)", launchRegister},
      {"%laneid", RegisterRead(&Registers::laneIndex)},
      {"%warpsize", [](Lane &, Operands operands) { operands.set(0, 32); }},
      {"%lanemask(_|.)(relation:eq|lt|le|gt|ge)", laneMask},
      {"%warpid",
       [](Lane &lane, Operands operands) {
         const Dim3 id = lane.localId, size = lane.registers().groupSize;
         operands.set(0, ((id.z * size.y + id.y) * size.x + id.x) / 32);
       }},
      {"%envreg1", RegisterRead(&Registers::environment1)},
      {"%envreg2", RegisterRead(&Registers::environment2)},
      {"implicit.offset", RegisterRead(&Registers::offsetAddress)},
      {"isspacep.(space:global|shared|local)", isSpace},
  };
}

} // namespace libspirv::simulator::ptx
