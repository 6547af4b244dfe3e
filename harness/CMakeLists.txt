add_subdirectory(library)
if(stand-in IN_LIST libspirv_features)
  add_subdirectory(stand-in)
endif()
