// The operators of collectives and atomics, as the SPIR-V specification defines them.

#pragma once

#include "test/device/harness/Test.h"

namespace libspirv::test {

class Operator {
public:
  /// The one that a builtin such as __spirv_GroupUMax or __spirv_AtomicISub applies.
  Operator(const std::string &builtin, Scalar type);

  uint64_t operator()(uint64_t a, uint64_t b) const;
  [[nodiscard]] uint64_t identity() const;

  /// Values of which any run of up to `count` has the same total in every order, and one that each can change.
  [[nodiscard]] Bits inputs(Test &test, size_t items, size_t count) const;

  Scalar type;

private:
  [[nodiscard]] Bits floatInputs(Test &test, size_t items, size_t count) const;

  enum Kind { Add, Sub, Mul, Min, Max, And, Or, Xor, Exchange } kind;
};

enum Scope { System, DeviceScope, WorkGroup, SubGroup, Invocation };
enum GroupOperation { Reduce, InclusiveScan, ExclusiveScan };

/// The items of a launch, sorted into the groups that take part in a collective together.
using Teams = std::vector<std::vector<size_t>>;

/// The items of each aligned run of `size` within a work-group that have the same `colour`. Colour 0 takes no part.
Teams teamsOf(const Launch &launch, size_t size, const Values &colour = 1);

/// What each item gets from a collective.
Bits collective(const Teams &teams, GroupOperation operation, const Operator &combine, const Bits &inputs);

/// Whole, short and single sub-groups in both wave sizes, in one to three dimensions.
inline const std::vector<Launch> GroupShapes = {{{1}, {2}}, {{31}},   {{33}, {2}}, {{48}},    {{65}},
                                                {{100}},    {{1023}}, {{1024}},    {{11, 7}}, {{5, 3, 9}, {1, 2}}};

} // namespace libspirv::test
