set(sources
  workitem/queries.cl
)
