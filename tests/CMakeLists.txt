find_package(doctest QUIET)
if(NOT doctest_FOUND)
    message(STATUS "doctest isn't installed, so there are no tests; ./run test installs it")
    return()
endif()
include(${doctest_DIR}/doctest.cmake)

# Apart from the rest, because a unity build would include doctest before asking for its main().
add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)

file(GLOB_RECURSE unit_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(unit_tests ${unit_sources})
target_link_libraries(unit_tests PRIVATE test_main mines_app digger_view village_view)
target_compile_definitions(unit_tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
# Optimising tests takes longer than it saves.
target_compile_options(unit_tests PRIVATE -O0)
compile_in_batches(unit_tests)
collect_garbage_early(unit_tests)
if(CMAKE_UNITY_BUILD_BATCH_SIZE GREATER 5)
    set_target_properties(unit_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 5) # a file of tests takes more memory
endif()
target_precompile_headers(unit_tests PRIVATE support/test.hpp)
doctest_discover_tests(unit_tests ADD_LABELS 0 PROPERTIES LABELS unit TIMEOUT 300)

add_subdirectory(endurance)

find_program(PYTHON python3 NO_CMAKE_FIND_ROOT_PATH) # find_package would run it, which a first ./run waits for
if(NOT PYTHON)
    message(STATUS "Python 3 isn't installed, so there are no end-to-end tests; ./run test installs it")
    return()
endif()
set(programs ${PROJECT_BINARY_DIR})
if(CMAKE_CROSSCOMPILING)
    set(programs ${PROJECT_BINARY_DIR}/emulated)
    list(JOIN CMAKE_CROSSCOMPILING_EMULATOR "' '" emulator)
    foreach(game ${GAMES})
        file(GENERATE OUTPUT ${programs}/${game} CONTENT "#!/bin/sh\nexec '${emulator}' '$<TARGET_FILE:${game}>' \"$@\"\n"
            FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    endforeach()
endif()
add_library(faulty_display MODULE end_to_end/faulty_display.cpp)
target_link_libraries(faulty_display PRIVATE PkgConfig::SDL ${CMAKE_DL_LIBS})
set_target_properties(faulty_display PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} DISABLE_PRECOMPILE_HEADERS ON)
file(GLOB scripts CONFIGURE_DEPENDS end_to_end/test_*.py)
foreach(script ${scripts})
    cmake_path(GET script STEM name)
    add_test(NAME end_to_end/${name} COMMAND ${PYTHON} -B ${script} --verbose)
    set_tests_properties(end_to_end/${name} PROPERTIES
        LABELS end_to_end TIMEOUT 600 SKIP_RETURN_CODE 77 ENVIRONMENT MINESWEEPER=${programs}/minesweeper)
endforeach()

add_executable(record_runs digger/record_runs.cpp)
target_link_libraries(record_runs PRIVATE digger_profile)

add_subdirectory(bench)
add_subdirectory(chapters)
add_subdirectory(fuzz)
