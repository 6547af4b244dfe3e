// An NVVM intrinsic shares the model of the instruction that LLVM selects for it.

#include "runtime/simulator/models/Model.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace libspirv::simulator::ptx {
namespace {

/// What a <field> of a name can be. One that may be absent has its dot with it.
const StringMap<StringRef> Fields = {
    {"op", "[a-z]+"},
    {"register", "[a-z0-9.]+"},
    {"bits", "8|16|32|64"},
    {"letter", "i|f"},
    {"kind", "s|u|f"},
    {"sign", "s|u"},
    {"fp8", "e4m3|e5m2"},
    {".relu", ".relu"},
    {"float", "f32|f64"},
    {"integer", "[su][0-9]+"},
    {"from", "[fsu][0-9]+"},
    {"to", "f[0-9]+"},
    {"rounding", "rn|rz|rm|rp"},
    {".ftz", ".ftz"},
    {".gen", ".gen"},
    {".space", ".global|.shared"},
    {".semantics", ".acquire|.release|.volatile"},
    {".scope", ".cta|.sys"},
    {"pointer", "p[0-9]"},
    {".noComplete", ".noComplete"},
    {".noinc", ".noinc"},
    {"geometry", "1d|2d|3d|cube"},
    {".lod", ".level|.grad"},
    {"texel", "f32|s32|u32"},
    {"coordinate", "f32|s32"},
    {"channel", "r|g|b|a"},
    {"vector", "v2|v4"},
    {"access", "suld|sust"},
    {".b", ".b"},
    {"clamp", "trap|clamp|zero"},
};

/// One of the call's results and then arguments, by its number, unless it has another kind.
struct Operand {
  enum Kind { Numbered, EveryOne, Temporary, Literal };

  constexpr Operand(unsigned number, Kind kind = Numbered) : number(number), kind(kind) {}

  unsigned number;
  Kind kind;
};

constexpr Operand All(0, Operand::EveryOne), Scratch(0, Operand::Temporary);
constexpr Operand literal(unsigned value) { return {value, Operand::Literal}; }

struct Step {
  std::string opcode;
  std::vector<Operand> operands = {All};
};

/// The first row that matches counts.
struct Alias {
  StringRef intrinsic;
  std::vector<Step> steps;
};

const Alias Aliases[] = {
    {"read.ptx.sreg.<register>", {{"%<register>", {0}}}},

    {"shfl.sync.<op>.<letter>32", {{"shfl.sync.<op>.b32", {0, 2, 3, 4, 1}}}},
    {"shfl.sync.<op>.<letter>32p", {{"shfl.sync.<op>.b32", {0, 1, 3, 4, 5, 2}}}},
    {"vote.ballot.sync", {{"vote.sync.ballot.b32", {0, 2, 1}}}},
    {"vote.<op>.sync", {{"vote.sync.<op>.pred", {0, 2, 1}}}},
    {"match.any.sync.i<bits>", {{"match.any.sync.b<bits>", {0, 2, 1}}}},
    {"match.all.sync.i<bits>p", {{"match.all.sync.b<bits>", {0, 1, 3, 2}}}},
    {"redux.sync.umin", {{"redux.sync.min.u32"}}},
    {"redux.sync.umax", {{"redux.sync.max.u32"}}},
    {"redux.sync.<op>", {{"redux.sync.<op>.s32"}}},
    {"barrier.cta.sync.all", {{"bar.sync", {0}}}},
    {"barrier.cta.sync.aligned.all", {{"bar.sync", {0}}}},
    {"barrier0", {{"bar.sync", {literal(0)}}}},
    {"barrier0.<op>", {{"setp.ne.u32", {Scratch, 1, literal(0)}}, {"bar.red.<op>.u32", {0, literal(0), Scratch}}}},

    // DPC++'s LLVM has an intrinsic for each space, ordering and scope. Its type letter has become a 32-bit type.
    {"atomic.<op><.gen><.space>.<kind>32<.semantics><.scope>.<letter><bits>.<pointer>",
     {{"atom<.semantics><.scope><.space>.<op>.<kind><bits>"}}},
    {"atomic.<op><.gen><.space>.<kind>32.acq.rel<.scope>.<letter><bits>.<pointer>",
     {{"atom.acq_rel<.scope><.space>.<op>.<kind><bits>"}}},
    {"ld<.gen><.space>.<kind>32<.semantics><.scope>.<letter><bits>.<pointer>",
     {{"ld<.semantics><.scope><.space>.b<bits>"}}},
    {"st<.gen><.space>.<kind>32<.semantics><.scope>.<pointer>.<letter><bits>",
     {{"st<.semantics><.scope><.space>.b<bits>"}}},

    {"mbarrier.init", {{"mbarrier.init.b64"}}},
    {"mbarrier.inval", {{"mbarrier.inval.b64"}}},
    {"mbarrier.arrive<.noComplete>", {{"mbarrier.arrive<.noComplete>.b64"}}},
    {"mbarrier.arrive.drop<.noComplete>", {{"mbarrier.arrive_drop<.noComplete>.b64"}}},
    {"mbarrier.test.wait", {{"mbarrier.test_wait.b64"}}},
    {"cp.async.ca.shared.global.4", {{"cp.async.ca.shared.global", {All, literal(4)}}}},
    {"cp.async.ca.shared.global.8", {{"cp.async.ca.shared.global", {All, literal(8)}}}},
    {"cp.async.ca.shared.global.16", {{"cp.async.ca.shared.global", {All, literal(16)}}}},
    {"cp.async.cg.shared.global.16", {{"cp.async.cg.shared.global", {All, literal(16)}}}},
    {"cp.async.<op>.group", {{"cp.async.<op>_group", {}}}},
    {"cp.async.wait.all", {{"cp.async.wait_all", {}}}},
    {"cp.async.mbarrier.arrive<.noinc>", {{"cp.async.mbarrier.arrive<.noinc>.b64"}}},

    {"tex.unified.<geometry><.lod>.v4<texel>.<coordinate>", {{"tex<.lod>.<geometry>.v4.<texel>.<coordinate>"}}},
    {"tex.unified.<geometry>.array.v4<texel>.<coordinate>", {{"tex.a<geometry>.v4.<texel>.<coordinate>"}}},
    {"tld4.unified.<channel>.2d.v4<texel>.f32", {{"tld4.<channel>.2d.v4.<texel>.f32"}}},
    {"<access><.b>.<geometry>.i<bits>.<clamp>", {{"<access>.b.<geometry>.b<bits>.<clamp>"}}},
    {"<access><.b>.<geometry>.<vector>i<bits>.<clamp>", {{"<access>.b.<geometry>.<vector>.b<bits>.<clamp>"}}},
    {"<access><.b>.<geometry>.array.i<bits>.<clamp>", {{"<access>.b.a<geometry>.b<bits>.<clamp>"}}},
    {"<access><.b>.<geometry>.array.<vector>i<bits>.<clamp>", {{"<access>.b.a<geometry>.<vector>.b<bits>.<clamp>"}}},

    {"floor<.ftz>.<float>", {{"cvt.rmi<.ftz>.<float>.<float>"}}},
    {"ceil<.ftz>.<float>", {{"cvt.rpi<.ftz>.<float>.<float>"}}},
    {"trunc<.ftz>.<float>", {{"cvt.rzi<.ftz>.<float>.<float>"}}},
    {"round<.ftz>.<float>", {{"cvt.rni<.ftz>.<float>.<float>"}}},
    {"saturate<.ftz>.f32", {{"cvt<.ftz>.sat.f32.f32"}}},
    {"fmin<.ftz>.<float>", {{"min<.ftz>.<float>"}}},
    {"fmax<.ftz>.<float>", {{"max<.ftz>.<float>"}}},
    {"fabs<.ftz>.<float>", {{"abs<.ftz>.<float>"}}},
    {"tanh.approx.f16x2", {{"tanh.approx.f16", {0, 2}}, {"tanh.approx.f16", {1, 3}}}},
    {"ex2.approx.f16x2", {{"ex2.approx.f16", {0, 2}}, {"ex2.approx.f16", {1, 3}}}},
    {"fma.rn.relu.f16x2", {{"fma.rn.relu.f16", {0, 2, 4, 6}}, {"fma.rn.relu.f16", {1, 3, 5, 7}}}},
    {"idp4a.<kind>.<sign>", {{"dp4a.<kind>32.<sign>32"}}},
    {"f2tf32.rna", {{"cvt.rna.tf32.f32"}}},
    {"ff.to.<fp8>x2.rn<.relu>", {{"cvt.rn.satfinite<.relu>.<fp8>x2.f32"}}},
    {"f16x2.to.<fp8>x2.rn<.relu>",
     {{"pack.b32", {Scratch, 1, 2}}, {"cvt.rn.satfinite<.relu>.<fp8>x2.f16x2", {0, Scratch}}}},
    {"<fp8>x2.to.f16x2.rn<.relu>", {{"cvt.rn<.relu>.f16x2.<fp8>x2", {Scratch, 2}}, {"unpack.b32", {0, 1, Scratch}}}},
    {"fns", {{"fns.b32"}}},
    {"div.full<.ftz>", {{"div.full<.ftz>.f32"}}},
    {"sqrt.f32", {{"sqrt.rn.f32"}}},
    {"<float>.to.<integer>.<rounding><.ftz>", {{"cvt.<rounding>i<.ftz>.<integer>.<float>"}}},
    {"<from>.to.<to>.<rounding><.ftz>", {{"cvt.<rounding><.ftz>.<to>.<from>"}}},
    {"f64.to.s32.lo", {{"unpack.b64", {0, Scratch, 1}}}},
    {"f64.to.s32.hi", {{"unpack.b64", {Scratch, 0, 1}}}},
    {"lohi.i2d", {{"pack.b64", {0, 1, 2}}}},
    {"mulhi.<integer>", {{"mul.hi.<integer>"}}},
};

std::string withFields(StringRef text, function_ref<std::string(StringRef)> valueOf) {
  std::string result;
  for (; text.contains('<'); text = text.split('>').second)
    result += text.split('<').first.str() + valueOf(text.split('<').second.split('>').first);
  return result + text.str();
}

std::optional<std::vector<Step>> stepsFor(const Alias &alias, StringRef name) {
  const Pattern pattern(withFields(alias.intrinsic, [](StringRef field) {
    return ("(" + field + ":" + Fields.at(field) + (field.starts_with(".") ? ")?" : ")")).str();
  }));
  const std::optional<Match> match = pattern.match(name);
  if (!match)
    return std::nullopt;
  std::vector<Step> steps = alias.steps;
  for (Step &step : steps)
    step.opcode = withFields(step.opcode, [&](StringRef field) { return (*match)[field]; });
  return steps;
}

/// fma.rn.d becomes fma.rn.f64, and f2ui.rz becomes f32.to.u32.rz. The aliases are spelt so.
std::string withPtxTypes(StringRef intrinsic) {
  static const StringMap<std::string> Types = {{"h", "f16"},  {"f", "f32"},  {"d", "f64"},  {"i", "s32"},
                                               {"ui", "u32"}, {"ll", "s64"}, {"ull", "u64"}};
  std::vector<std::string> parts;
  for (const StringRef part : split(intrinsic, '.')) {
    const auto [from, to] = part.split('2');
    if (parts.empty() && Types.contains(from) && Types.contains(to))
      parts.push_back(Types.at(from) + ".to." + Types.at(to));
    else
      parts.push_back(Types.contains(part) ? Types.at(part) : part.str());
  }
  return join(parts, ".");
}

const std::vector<Step> &stepsOf(const std::string &intrinsic) {
  static StringMap<std::vector<Step>> known;
  if (const auto entry = known.find(intrinsic); entry != known.end())
    return entry->second;
  const std::string name = withPtxTypes(intrinsic);
  for (const Alias &alias : Aliases)
    if (const std::optional<std::vector<Step>> steps = stepsFor(alias, name))
      return known[intrinsic] = *steps;
  // Most arithmetic is named after its instruction.
  return known[intrinsic] = {{name}};
}

} // namespace

Site decodeIntrinsic(const std::string &intrinsic, unsigned operands, const std::function<Model(StringRef)> &modelOf) {
  Site site;
  const auto newSlot = [&](uint64_t value) {
    site.constants.push_back(value);
    return unsigned(operands + site.constants.size() - 1);
  };
  std::optional<unsigned> scratch;
  for (const Step &step : stepsOf(intrinsic)) {
    std::vector<unsigned> slots;
    for (const auto [number, kind] : step.operands)
      if (kind == Operand::EveryOne)
        append_range(slots, seq(operands));
      else if (kind == Operand::Literal)
        slots.push_back(newSlot(number));
      else if (kind == Operand::Temporary)
        slots.push_back(scratch ? *scratch : scratch.emplace(newSlot(0)));
      else if (number < operands)
        slots.push_back(number);
      else
        throw Error("'llvm.nvvm.", intrinsic, "' has too few operands");
    site.statements.push_back({modelOf(step.opcode), std::move(slots), step.opcode});
  }
  return site;
}

} // namespace libspirv::simulator::ptx
