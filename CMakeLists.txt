# Builds the library with Cargo, for FetchContent and add_subdirectory. It defines what find_package
# does: rsshogi::rsshogi, the shared library, and rsshogi::static.
cmake_minimum_required(VERSION 3.15...3.31)
file(STRINGS Cargo.toml version REGEX "^version = \"")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(rsshogi VERSION ${version} LANGUAGES C)

find_program(RSSHOGI_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin"
  "$ENV{USERPROFILE}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT RSSHOGI_CARGO)
  message(FATAL_ERROR "rsshogi is built by Cargo: install Rust, or set RSSHOGI_CARGO.")
endif()

set(RSSHOGI_TARGET "" CACHE STRING "The Rust target. Empty chooses the one that fits the compiler")
set(target ${RSSHOGI_TARGET})
if(NOT target)
  include(packaging/rust-target.cmake)
endif()

set(is_embedded OFF)
set(has_compiler ON)
if(target MATCHES "-android|-ios|^wasm")
  set(is_embedded ON)
  set(has_compiler OFF)
endif()
option(RSSHOGI_LIBZSTD "Use the faster Zstandard, which is in C" ${has_compiler})

set(folder "${PROJECT_BINARY_DIR}/cargo")
set(built "${folder}/${target}/release")
set(static "${built}/librsshogi.a")
string(TOUPPER "CARGO_TARGET_${target}" setting)
string(REPLACE - _ setting ${setting})
set(environment)
set(link_options)
set(import)
if(target MATCHES "-windows-")
  set(shared "${built}/rsshogi.dll")
  set(import "${built}/librsshogi.dll.a")
  set(system_libraries kernel32 ntdll userenv ws2_32 dbghelp)
elseif(target MATCHES "-apple-")
  set(shared "${built}/librsshogi.dylib")
  set(soname @rpath/librsshogi.dylib)
  set(link_options -Clink-arg=-Wl,-install_name,${soname})
  set(system_libraries)
  if(CMAKE_OSX_DEPLOYMENT_TARGET AND IOS)
    list(APPEND environment IPHONEOS_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET})
  elseif(CMAKE_OSX_DEPLOYMENT_TARGET)
    list(APPEND environment MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET})
  endif()
else()
  set(shared "${built}/librsshogi.so")
  set(soname librsshogi.so)
  set(link_options -Clink-arg=-Wl,-soname,${soname})
  set(system_libraries ${CMAKE_DL_LIBS} m)
  if(NOT is_embedded)
    list(PREPEND system_libraries pthread)
  endif()
endif()

if(target MATCHES "-msvc$")
  set(static "${built}/rsshogi.lib")
  set(import "${built}/rsshogi.dll.lib")
  if(CMAKE_MSVC_RUNTIME_LIBRARY AND NOT CMAKE_MSVC_RUNTIME_LIBRARY MATCHES DLL)
    list(APPEND environment ${setting}_RUSTFLAGS=-Ctarget-feature=+crt-static)
  endif()
elseif(NOT APPLE)
  list(APPEND environment "${setting}_LINKER=${CMAKE_C_COMPILER}" "CC_${target}=${CMAKE_C_COMPILER}")
endif()
if(target MATCHES "-musl")
  # Otherwise Rust makes no shared library.
  list(APPEND environment ${setting}_RUSTFLAGS=-Ctarget-feature=-crt-static)
endif()

set(kinds staticlib)
set(products "${static}")
if(NOT is_embedded)
  set(kinds staticlib,cdylib)
  list(APPEND products "${shared}" ${import})
endif()

# It always runs, and Cargo decides what is stale. It optimizes even in a Debug build.
add_custom_target(rsshogi_cargo
  COMMAND "${CMAKE_COMMAND}" -E env ${environment}
    "${RSSHOGI_CARGO}" rustc --locked --release --package librsshogi --lib --crate-type ${kinds}
    --no-default-features "--features=$<$<BOOL:${RSSHOGI_LIBZSTD}>:libzstd>"
    --target ${target} --target-dir "${folder}" -- ${link_options}
  BYPRODUCTS ${products}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set_property(TARGET rsshogi_cargo PROPERTY EXCLUDE_FROM_ALL OFF)
endif()

add_library(rsshogi::static STATIC IMPORTED GLOBAL)
add_dependencies(rsshogi::static rsshogi_cargo)
set_target_properties(rsshogi::static PROPERTIES
  IMPORTED_LOCATION "${static}"
  INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include"
  INTERFACE_LINK_LIBRARIES "${system_libraries}")

if(is_embedded)
  add_library(rsshogi::rsshogi ALIAS rsshogi::static)
else()
  add_library(rsshogi::rsshogi SHARED IMPORTED GLOBAL)
  add_dependencies(rsshogi::rsshogi rsshogi_cargo)
  set_target_properties(rsshogi::rsshogi PROPERTIES
    IMPORTED_LOCATION "${shared}"
    IMPORTED_IMPLIB "${import}"
    IMPORTED_SONAME "${soname}"
    INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include")
endif()
