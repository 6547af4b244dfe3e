set(sources
  assert/assert.cl
  atomic/atomic.cl
  barrier/barrier.cl
  clock/clock.cl
  convert/convert.cl
  heap/heap.cl
  ieee/arithmetic.cl
  ieee/convert.cl
  ieee/mode.c
  image/hardware.cl
  image/sample.cl
  image/texel.cl
  integer/integer.cl
  integer/packed.cl
  lane/lane.cl
  lane/pattern.cl
  math/cuda.cl
  math/double.cl
  math/gamma.cl
  math/math.cl
  math/short.cl
  pointer/pointer.cl
  printf/conversion.cl
  printf/format.cl
  printf/message.cl
  printf/variadic.c
  workitem/workitem.cl
)

# For a DPC++ that leaves the global offset to the library.
set(released_sources workitem/offset.cl)
