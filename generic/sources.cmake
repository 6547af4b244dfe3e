set(sources
  atomic/atomic.cl
  barrier/barrier.cl
  clock/clock.cl
  convert/convert.cl
  copy/copy.cl
  group/ballot.cl
  group/collective.cl
  group/scratch.c
  heap/heap.cl
  image/accessor.cl
  image/bindless.cl
  image/handle.cl
  imf/arithmetic.cl
  imf/convert.cl
  imf/extremes.cl
  imf/half.cl
  imf/integer.cl
  imf/math.cl
  imf/simd.cl
  integer/dot.cl
  integer/integer.cl
  lane/exit.cl
  mark.c
  math/atan2.cl
  math/bfloat.cl
  math/common.cl
  math/erf.cl
  math/exact.cl
  math/fast_math.cl
  math/geometric.cl
  math/native.cl
  math/power.cl
  math/relaxed.cl
  math/sine.cl
  math/two_results.cl
  math/vectors.cl
  pointer/cast.cl
  relational/relational.cl
  vector/vector.cl
  workitem/whole_sub_groups.cl
  workitem/queries.cl
)

# For a vendor on which DPC++'s headers do not have these inline.
set(shuffle_sources group/nonuniform.cl group/shuffle.cl)
set(development_shuffle_sources development/shuffle.cl)

# For a target that lacks a group of libspirv/target/optional.h.
set(without_amd_sources without/amd_instructions.cl)
set(without_nvidia_sources without/nvidia_instructions.cl)

# The lane layer, which is all that spirv64 has.
set(lane_sources lane/gpu.cl)

# For DPC++'s development branch, with one or the other way to the global offset.
set(development_sources development/arithmetic.cl development/atomic.cl development/workitem.cl)
set(compilers_offset_sources development/compilers_offset.cl)
set(own_offset_sources development/own_offset.cl)
