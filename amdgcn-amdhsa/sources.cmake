set(sources
  ../generic/group/nonuniform.cl
  ../generic/group/shuffle.cl
  assert/assert.cl
  atomic/atomic.cl
  barrier/barrier.cl
  convert/convert.cl
  copy/copy.cl
  image/hardware.cl
  image/sample.cl
  image/texel.cl
  integer/integer.cl
  lane/lane.cl
  lane/pattern.cl
  math/gamma.cl
  math/math.cl
  math/short.cl
  pointer/pointer.cl
  printf/format.cl
  printf/message.cl
  printf/variadic.c
  workitem/workitem.cl
)

# For the released DPC++, and for its development branch.
set(released_sources workitem/offset.cl)
set(development_sources ../generic/development/shuffle.cl)
