# A project that builds the library from source: from the Git URL in FROM, or else from this checkout.
cmake_minimum_required(VERSION 3.21)
project(engine C CXX)

if(FROM)
  include(FetchContent)
  FetchContent_Declare(rsshogi GIT_REPOSITORY ${FROM} GIT_TAG ${TAG})
  FetchContent_MakeAvailable(rsshogi)
else()
  add_subdirectory(../../.. rsshogi)
endif()

set(tests "${rsshogi_SOURCE_DIR}/tests")
enable_testing()
foreach(kind rsshogi static)
  add_executable(job_${kind} "${tests}/c/main_job.c")
  target_link_libraries(job_${kind} PRIVATE rsshogi::${kind})
  add_test(NAME ${kind} COMMAND job_${kind} "${tests}/data")
endforeach()
if(WIN32)
  add_custom_command(TARGET job_rsshogi POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:rsshogi::rsshogi> $<TARGET_FILE_DIR:job_rsshogi>)
endif()

file(GLOB sources "${tests}/cpp/*.cpp")
find_package(Threads REQUIRED)
add_executable(wrapper ${sources})
target_compile_features(wrapper PRIVATE cxx_std_17)
# The tests have Japanese text, unlike the headers.
target_compile_options(wrapper PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/utf-8>)
target_link_libraries(wrapper PRIVATE rsshogi::static Threads::Threads)
add_test(NAME wrapper COMMAND wrapper "${tests}/data" "${PROJECT_BINARY_DIR}")
