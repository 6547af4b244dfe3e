// The NVVM intrinsics that are not simply named after their instruction, as the PTX that LLVM selects for them.
// The decoder has respelt their types first: fma.rn.d is fma.rn.f64 here, and f2ui.rz is f32.to.u32.rz.

#include "runtime/simulator/models/Model.h"

namespace libspirv::simulator::ptx {

std::span<const IntrinsicAlias> intrinsicAliases() {
  static constexpr IntrinsicAlias Aliases[] = {
      {"read.ptx.sreg.([a-z0-9]+(.[a-z]+)?)", R"(%\1 $0)"},

      {"shfl.sync.([a-z]+).[if]32", R"(shfl.sync.\1.b32 $0, $2, $3, $4, $1)"},
      {"shfl.sync.([a-z]+).[if]32p", R"(shfl.sync.\1.b32 $0|$1, $3, $4, $5, $2)"},
      {"vote.ballot.sync", "vote.sync.ballot.b32 $0, $2, $1"},
      {"vote.([a-z]+).sync", R"(vote.sync.\1.pred $0, $2, $1)"},
      {"match.any.sync.i(32|64)", R"(match.any.sync.b\1 $0, $2, $1)"},
      {"match.all.sync.i(32|64)p", R"(match.all.sync.b\1 $0|$1, $3, $2)"},
      {"redux.sync.u(min|max)", R"(redux.sync.\1.u32 $*)"},
      {"redux.sync.([a-z]+)", R"(redux.sync.\1.s32 $*)"},
      {"barrier.cta.sync(.aligned)?.all", "bar.sync $0"},
      {"barrier0", "bar.sync 0"},
      {"barrier0.(and|or|popc)", R"(.reg .pred p; setp.ne.u32 p, $1, 0; bar.red.\1.u32 $0, 0, p)"},

      // DPC++'s LLVM has an intrinsic for each space, ordering and scope. Its type letter has become a 32-bit type.
      {"atomic.([a-z]+)(.gen|(.global|.shared)).([suf])32(.acquire|.release)?(.cta|.sys)?.[if](32|64).p[0-9]",
       R"(atom\5\6\3.\1.\4\7 $*)"},
      {"atomic.([a-z]+)(.gen|(.global|.shared)).([suf])32.acq.rel(.cta|.sys)?.[if](32|64).p[0-9]",
       R"(atom.acq_rel\5\3.\1.\4\6 $*)"},
      {"ld(.gen|(.global|.shared)).[sf]32(.acquire|.volatile)?(.cta|.sys)?.[if](32|64).p[0-9]", R"(ld\3\4\2.b\5 $*)"},
      {"st(.gen|(.global|.shared)).[sf]32(.release|.volatile)?(.cta|.sys)?.p[0-9].[if](32|64)", R"(st\3\4\2.b\5 $*)"},

      {"mbarrier.(init|inval|arrive|arrive.noComplete)", R"(mbarrier.\1.b64 $*)"},
      {"mbarrier.arrive.drop(.noComplete)?", R"(mbarrier.arrive_drop\1.b64 $*)"},
      {"mbarrier.test.wait", "mbarrier.test_wait.b64 $*"},
      {"cp.async.ca.shared.global.([0-9]+)", R"(cp.async.ca.shared.global $*, \1)"},
      {"cp.async.(commit|wait).(group|all)", R"(cp.async.\1_\2)"},
      {"cp.async.mbarrier.arrive(.noinc)?", R"(cp.async.mbarrier.arrive\1.b64 $*)"},

      {"tex.unified.([123]d|cube)(.level|.grad)?.v4([fsu]32).([fs]32)", R"(tex\2.\1.v4.\3.\4 $*)"},
      {"tex.unified.([12]d).array.v4([fsu]32).([fs]32)", R"(tex.a\1.v4.\2.\3 $*)"},
      {"tld4.unified.([rgba]).2d.v4([fsu]32).f32", R"(tld4.\1.2d.v4.\2.f32 $*)"},
      {"su(ld|st)(.b)?.([123]d).i([0-9]+).([a-z]+)", R"(su\1.b.\3.b\4.\5 $*)"},
      {"su(ld|st)(.b)?.([123]d).(v[24])i([0-9]+).([a-z]+)", R"(su\1.b.\3.\4.b\5.\6 $*)"},
      {"su(ld|st)(.b)?.([12]d).array.i([0-9]+).([a-z]+)", R"(su\1.b.a\3.b\4.\5 $*)"},
      {"su(ld|st)(.b)?.([12]d).array.(v[24])i([0-9]+).([a-z]+)", R"(su\1.b.a\3.\4.b\5.\6 $*)"},

      {"floor(.ftz)?.(f32|f64)", R"(cvt.rmi\1.\2.\2 $*)"},
      {"ceil(.ftz)?.(f32|f64)", R"(cvt.rpi\1.\2.\2 $*)"},
      {"trunc(.ftz)?.(f32|f64)", R"(cvt.rzi\1.\2.\2 $*)"},
      {"round(.ftz)?.(f32|f64)", R"(cvt.rni\1.\2.\2 $*)"},
      {"saturate(.ftz)?.f32", R"(cvt\1.sat.f32.f32 $*)"},
      {"f(min|max|abs)(.ftz)?.(f32|f64)", R"(\1\2.\3 $*)"},
      {"(ex2|tanh).approx.f16x2", R"(\1.approx.f16 $0, $2; \1.approx.f16 $1, $3)"},
      {"fma.rn.relu.f16x2", "fma.rn.relu.f16 $0, $2, $4, $6; fma.rn.relu.f16 $1, $3, $5, $7"},
      {"fns", "fns.b32 $*"},
      {"sqrt.f32", "sqrt.rn.f32 $*"},
      {"(f32|f64).to.([su][0-9]+).(r[nzmp])(.ftz)?", R"(cvt.\3i\4.\2.\1 $*)"},
      {"([fsu][0-9]+).to.(f[0-9]+).(r[nzmp])(.ftz)?", R"(cvt.\3\4.\2.\1 $*)"},
      {"f64.to.s32.lo", "mov.b64 {$0, _}, $1"},
      {"f64.to.s32.hi", "mov.b64 {_, $0}, $1"},
      {"lohi.i2d", "mov.b64 $0, {$1, $2}"},
      {"mulhi.([su][0-9]+)", R"(mul.hi.\1 $*)"},
  };
  return Aliases;
}

} // namespace libspirv::simulator::ptx
