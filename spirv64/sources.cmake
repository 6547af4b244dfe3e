set(sources
  lane/lane.cl
  workitem/workitem.cl
)
