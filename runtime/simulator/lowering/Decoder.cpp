#include "runtime/simulator/lowering/Decoder.h"

#include "runtime/simulator/models/ptx/Assembly.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace libspirv::simulator {
namespace {

Model failure(const std::string &problem) {
  return [problem](Lane &, Operands) { throw Error(problem); };
}

void requireWholeSubGroups(Lane &lane, Operands) {
  if (const size_t size = lane.dispatch->launch.groupSize.count(); size % lane.gpu().lanes != 0)
    throw Error("libspirv/whole_sub_groups.h assumes whole sub-groups of ", lane.gpu().lanes,
                ", but the work-groups have ", size, " work-items");
}

void requireSource(Lane &lane, Operands operands) {
  const Dim3 size = lane.dispatch->launch.groupSize, id = lane.localId;
  const size_t first = (id[2] * size[1] + id[1]) * size[0] + id[0] - lane.index;
  const bool isPresent = operands.get<uint32_t>(2) < std::min<size_t>(lane.gpu().lanes, size.count() - first);
  operands.set(0, isPresent ? operands.get(1) : uint32_t(Marker));
}

class InstructionSet {
public:
  InstructionSet(std::initializer_list<Rules> families) {
    for (const Rules &family : families)
      for (const Rule &rule : family)
        rules.emplace_back(Pattern(rule.pattern), rule);
  }

  const Model &find(StringRef name) {
    const auto [entry, isNew] = decoded.try_emplace(name);
    if (isNew)
      entry->second = decode(name);
    return entry->second;
  }

private:
  Model decode(StringRef name) {
    for (const auto &[pattern, rule] : rules)
      if (const std::optional<Match> match = pattern.match(name))
        return rule.decode(*match);
    return failure("unknown instruction '" + name.str() + "'");
  }

  std::vector<std::pair<Pattern, Rule>> rules;
  StringMap<Model> decoded;
};

InstructionSet &ptxInstructions() {
  static InstructionSet set{ptx::atomicRules(),  ptx::barrierRules(), ptx::floatRules(),  ptx::integerRules(),
                            ptx::laneRules(),    ptx::logicRules(),   ptx::matrixRules(), ptx::registerRules(),
                            ptx::surfaceRules(), ptx::textureRules(), packedRules(),      serviceRules()};
  return set;
}

InstructionSet &externalFunctions() {
  static InstructionSet set{amdgcn::arithmeticRules(),
                            amdgcn::dispatchRules(),
                            amdgcn::imageRules(),
                            amdgcn::laneRules(),
                            amdgcn::matrixRules(),
                            amdgcn::synchronizationRules(),
                            ptx::fragmentRules(),
                            ptx::printfRules(),
                            packedRules(),
                            serviceRules(),
                            {{"llvm.(debug|ubsan)?trap", [](Lane &lane, Operands) { lane.trap(); }},
                             {WholeSubGroupsCheck, requireWholeSubGroups},
                             {ShuffleSourceCheck, requireSource},
                             // What DPC++'s development branch lowers itself.
                             {"_Z27__spirv_BuiltInGlobalOffseti", [](Lane &lane, Operands operands) {
                                operands.set(0, lane.dispatch->launch.offset[operands.get(1)]);
                              }}}};
  return set;
}

Model ptxModelOf(StringRef opcode) { return ptxInstructions().find(opcode); }

/// Code that cannot be decoded is an error only if it runs.
Site failing(const Error &error) { return {.statements = {{failure(error.what()), {}}}, .constants = {}}; }

} // namespace

Site decodeAssembly(const std::string &assembly, unsigned operands) try {
  return ptx::parseAssembly(assembly, operands, ptxModelOf);
} catch (const Error &error) {
  return failing(error);
}

Site decodeCall(const std::string &name, unsigned operands) try {
  if (StringRef intrinsic = name; intrinsic.consume_front("llvm.nvvm.") && !intrinsic.starts_with("wmma."))
    return ptx::decodeIntrinsic(intrinsic.str(), operands, ptxModelOf);
  const auto all = seq(operands);
  return {.statements = {{externalFunctions().find(name), {all.begin(), all.end()}, name}}, .constants = {}};
} catch (const Error &error) {
  return failing(error);
}

} // namespace libspirv::simulator
