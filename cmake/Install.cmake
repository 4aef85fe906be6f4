# Install rules, the CMake package and the pkg-config file.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The headers get a folder of their own, so that only a program that asks for them sees our d3d8.h.
set(include_dir ${CMAKE_INSTALL_INCLUDEDIR}/rast8)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/rast8)
install(DIRECTORY rasterizer/include/ DESTINATION ${include_dir} FILES_MATCHING PATTERN *.h)
target_include_directories(rast8_headers INTERFACE $<INSTALL_INTERFACE:${include_dir}>)

file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set(origin $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)

# Installs rast8_<name> as rast8::<name>, for each remaining argument that is built.
function(rast8_install_libraries export)
  foreach(name IN LISTS ARGN)
    if(TARGET rast8_${name})
      set_target_properties(rast8_${name} PROPERTIES EXPORT_NAME ${name} INSTALL_RPATH ${origin})
      install(TARGETS rast8_${name} EXPORT ${export})
    endif()
  endforeach()
  install(EXPORT ${export} NAMESPACE rast8:: DESTINATION ${package_dir})
endfunction()

# In link order. A shared library holds its private parts; a static one needs them beside it.
set(libraries d3dx8 d3d8 log)
set(system_libraries)
if(NOT BUILD_SHARED_LIBS)
  list(APPEND libraries formats engine base)
  set(system_libraries -lz -pthread)
  if(APPLE)
    list(APPEND system_libraries -liconv)
  endif()
endif()
rast8_install_libraries(rast8-targets headers win32 testing ${libraries})
if(RAST8_BUILD_SDL)
  rast8_install_libraries(rast8-sdl-targets sdl)
endif()

foreach(program rast8 rast8_view)
  if(TARGET ${program})
    if(BUILD_SHARED_LIBS)
      set_target_properties(${program} PROPERTIES INSTALL_RPATH ${origin}/${bin_to_lib})
    endif()
    install(TARGETS ${program})
  endif()
endforeach()
if(TARGET rast8_d3d8_dll)
  # Away from rast8.exe, whose `capture` command must find the system's d3d8.dll.
  install(FILES $<TARGET_FILE:rast8_d3d8_dll> DESTINATION dll)
endif()
file(GLOB pages *.md)
install(FILES ${pages} LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES golden/rast8/room.png DESTINATION ${CMAKE_INSTALL_DOCDIR}/golden/rast8)  # The README's.
install(DIRECTORY assets DESTINATION ${CMAKE_INSTALL_DATADIR}/rast8)

configure_package_config_file(cmake/rast8-config.cmake.in rast8-config.cmake
  INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(rast8-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/rast8-config.cmake
  ${PROJECT_BINARY_DIR}/rast8-config-version.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH pc_to_include
  ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR}/rast8)
list(TRANSFORM libraries PREPEND -lrast8_ OUTPUT_VARIABLE link_flags)
list(APPEND link_flags ${system_libraries})
list(JOIN link_flags " " link_flags)
configure_file(cmake/rast8.pc.in rast8.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/rast8.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
