# What `cpack` makes: a .tar.gz, with a .deb where Debian's tools are; for Windows, a .zip.
set(CPACK_PACKAGE_VENDOR rast8)
set(CPACK_PACKAGE_CONTACT "The rast8 project")
set(CPACK_PACKAGE_DESCRIPTION
  "Renders scenes and .x models to a window or to PNG files, and gives programs
the Direct3D 8 and D3DX8 libraries on a machine with no GPU.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_SYSTEM_NAME)
set(CPACK_STRIP_FILES ON)

find_program(RAST8_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(RAST8_DPKG_SHLIBDEPS AND NOT CMAKE_CROSSCOMPILING)
  set(CPACK_GENERATOR TGZ DEB)
else()
  set(CPACK_GENERATOR TGZ)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS zlib1g-dev)  # The static libraries need it.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-dejavu-core)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libsdl2-dev, libgtest-dev")

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES /\\\\.git/ ^${PROJECT_SOURCE_DIR}/build/)
include(CPack)
