#include "driver/link/LaunchQueries.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace libspirv::link {
namespace {

StringRef calleeOf(const Value *value) {
  const auto *call = dyn_cast<CallInst>(value);
  return call ? call->getCalledOperand()->getName() : "";
}

/// Three neighbouring fields of a structure that AMD's kernels are given, as LLVM's AMDGPUUsage lays them out.
struct Fields {
  StringRef structure;
  unsigned offset, bytes;
  LaunchQuery::Kind kind;
};

constexpr StringRef Packet = "llvm.amdgcn.dispatch.ptr", ImplicitArguments = "llvm.amdgcn.implicitarg.ptr";
constexpr Fields AmdFields[] = {{Packet, 4, 2, LaunchQuery::GroupSize},
                                {Packet, 12, 4, LaunchQuery::GlobalSize},
                                {ImplicitArguments, 0, 4, LaunchQuery::Groups},
                                {ImplicitArguments, 12, 2, LaunchQuery::GroupSize}};

/// Earlier code objects have other implicit arguments.
bool hasCodeObject5(const Module &module) {
  const auto *version = mdconst::extract_or_null<ConstantInt>(module.getModuleFlag("amdhsa_code_object_version"));
  return version && version->getZExtValue() >= 500;
}

std::optional<LaunchQuery> queryOfLoad(const LoadInst &load) {
  int64_t offset = 0;
  const StringRef base =
      calleeOf(GetPointerBaseWithConstantOffset(load.getPointerOperand(), offset, load.getDataLayout()));
  if (base == "llvm.nvvm.implicit.offset" || base == "llvm.amdgcn.implicit.offset")
    return LaunchQuery{LaunchQuery::Offset};
  for (const auto &[structure, first, bytes, kind] : AmdFields)
    for (unsigned axis = 0; axis < 3; ++axis)
      if (base == structure && offset == first + axis * bytes && load.getType()->isIntegerTy(8 * bytes) &&
          hasCodeObject5(*load.getModule()))
        return LaunchQuery{kind, axis};
  return std::nullopt;
}

} // namespace

std::optional<LaunchQuery> launchQueryOf(const Instruction &instruction) {
  if (const auto *load = dyn_cast<LoadInst>(&instruction))
    return queryOfLoad(*load);
  if (calleeOf(&instruction) == WholeSubGroupsQuestion)
    return LaunchQuery{LaunchQuery::WholeSubGroups};
  const auto [name, axis] = calleeOf(&instruction).rsplit('.');
  const auto kind = StringSwitch<std::optional<LaunchQuery::Kind>>(name)
                        .Cases("llvm.nvvm.read.ptx.sreg.tid", "llvm.amdgcn.workitem.id", LaunchQuery::LocalId)
                        .Cases("llvm.nvvm.read.ptx.sreg.ctaid", "llvm.amdgcn.workgroup.id", LaunchQuery::GroupId)
                        .Case("llvm.nvvm.read.ptx.sreg.ntid", LaunchQuery::GroupSize)
                        .Case("llvm.nvvm.read.ptx.sreg.nctaid", LaunchQuery::Groups)
                        .Default(std::nullopt);
  if (!kind || axis < "x")
    return std::nullopt;
  return LaunchQuery{*kind, unsigned(axis[0] - 'x')};
}

bool asks(const Value *value, LaunchQuery::Kind kind, unsigned axis) {
  const auto *instruction = dyn_cast<Instruction>(value);
  const std::optional<LaunchQuery> query = instruction ? launchQueryOf(*instruction) : std::nullopt;
  return query && query->kind == kind && query->axis == axis;
}

bool askBoth(const Value *first, const Value *second, LaunchQuery::Kind one, LaunchQuery::Kind other, unsigned axis) {
  return (asks(first, one, axis) && asks(second, other, axis)) || (asks(second, one, axis) && asks(first, other, axis));
}

} // namespace libspirv::link
