// How a kernel asks about its launch, on both vendors.

#pragma once

#include "llvm/IR/Instruction.h"

#include <optional>

namespace libspirv::link {

struct LaunchQuery {
  enum Kind {
    LocalId,
    GroupId,
    GroupSize,
    Groups,
    GlobalSize,
    /// A load of some part of the global offset.
    Offset,
    /// The library's question whether the sub-groups are whole.
    WholeSubGroups
  } kind;
  unsigned axis = 0;
};

/// The function by which the library asks that. driver/link/launch_question.h keeps the optimiser from answering it.
constexpr llvm::StringLiteral WholeSubGroupsQuestion = "__libspirv_launch_has_whole_sub_groups";

std::optional<LaunchQuery> launchQueryOf(const llvm::Instruction &instruction);
bool asks(const llvm::Value *value, LaunchQuery::Kind kind, unsigned axis);
/// In either order.
bool askBoth(const llvm::Value *first, const llvm::Value *second, LaunchQuery::Kind one, LaunchQuery::Kind other,
             unsigned axis);

} // namespace libspirv::link
