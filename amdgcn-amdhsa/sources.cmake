set(sources
  assert/assert.cl
  printf/message.cl
  workitem/workitem.cl
)
