# Finds GMP and its C++ header, as the target settle::gmp. It is installed too, for users of the static library.

find_path(SETTLE_GMP_INCLUDE_DIR gmpxx.h DOC "Where GMP's headers are (Debian: libgmp-dev)")
find_library(SETTLE_GMP_LIBRARY gmp)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(SettleGMP
  REQUIRED_VARS SETTLE_GMP_LIBRARY SETTLE_GMP_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "Install GMP with its headers (Debian: libgmp-dev).")

if(SettleGMP_FOUND AND NOT TARGET settle::gmp)
  # Linked by name, so that a static program takes the archive and any other the shared library.
  get_filename_component(settle_gmp_folder ${SETTLE_GMP_LIBRARY} DIRECTORY)
  add_library(settle::gmp INTERFACE IMPORTED GLOBAL)
  set_target_properties(settle::gmp PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES ${SETTLE_GMP_INCLUDE_DIR}
    INTERFACE_LINK_LIBRARIES "-L${settle_gmp_folder};gmp")
endif()
