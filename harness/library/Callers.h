#pragma once

#include "harness/library/Exports.h"
#include "runtime/device/Error.h"

namespace libspirv::device {

/// A generated kernel, in which each work-item calls one export with arguments of its own:
///
///     kernel(results, active, memory, uint memoryBytes, arguments...)
///
/// All but `memory` are arrays by work-item: group by group, with x varying fastest. A work-item calls only if its byte of
/// `active` is set. A pointer argument is given as a 64-bit offset into `memory`. If it points into local or private
/// memory, each group or work-item works on a copy of its equal share of `memory`, which is copied back afterwards.
struct Caller {
  const Export *callee;
  /// Where generic pointers point.
  Space generic = Space::Global;

  static constexpr size_t MaxGroupShare = 32768, MaxWorkItemShare = 512;

  [[nodiscard]] std::string kernelName() const { return text("call", int(generic), callee->symbol); }
};

/// Adds the kernels to `module`, which holds caller_support.c. The callees' IR signatures come from `library`.
void addCallers(llvm::Module &module, const llvm::Module &library, const std::vector<Caller> &callers);

} // namespace libspirv::device
