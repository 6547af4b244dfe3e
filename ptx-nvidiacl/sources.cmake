set(sources
  image/surface.cl
  image/texture.cl
  workitem/workitem.cl
)
