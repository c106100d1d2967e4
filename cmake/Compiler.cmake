# Warnings and sanitizers, for every target.
option(WARNINGS_AS_ERRORS "Fail the build on a warning" OFF)
set(SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_COMPILE_WARNING_AS_ERROR ${WARNINGS_AS_ERRORS})
add_compile_options(
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wimplicit-fallthrough
    -Wno-missing-field-initializers # designated initialisers leave fields out on purpose
    -ffp-contract=off               # ARM would fuse multiply and add, and so round differently from x86
    $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>
    $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized> # wrong about std::stop_source, unless it optimises fully
    # GCC 12 sees overlapping copies in std::string that aren't there (GCC bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
    # Both are about other people's headers: doctest's __COUNTER__, and std::stable_sort in GCC 12's library.
    add_compile_options(-Wno-c2y-extensions -Wno-deprecated-declarations)
endif()

add_compile_definitions(_FILE_OFFSET_BITS=64) # for 32-bit Pi OS

# Hardening, as Debian does it.
add_compile_options(-fstack-protector-strong)
add_link_options(LINKER:-z,relro,-z,now)

if(SANITIZE)
    add_compile_options(-fsanitize=${SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${SANITIZE})
endif()

set(CMAKE_CXX_ARCHIVE_FINISH "") # no ranlib: ar has written the index

# A new player waits for the compiler, on a Pi too. Four things keep that short.

# 1. Files are compiled in batches, so that each template is instantiated once for many of them. The size keeps a
# compiler within 500 MiB.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 30 CACHE STRING "How many files are compiled as one; 0 for a whole target")
function(compile_in_batches)
    set_target_properties(${ARGN} PROPERTIES UNITY_BUILD ON)
endfunction()

# For a target whose files need more memory than that size allows. A file goes into the batch of the first PATTERN
# that its path matches, and the rest make one more. Files that include the same headers belong together.
function(choose_batches target)
    if(CMAKE_UNITY_BUILD_BATCH_SIZE EQUAL 0)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(left ${target} SOURCES)
    set(number 0)
    foreach(pattern ${ARGN} ".")
        set(batch ${left})
        list(FILTER batch INCLUDE REGEX ${pattern})
        list(FILTER left EXCLUDE REGEX ${pattern})
        math(EXPR number "${number} + 1")
        set_source_files_properties(${batch} PROPERTIES UNITY_GROUP ${number})
    endforeach()
endfunction()

# 2. Code is optimised no further than pays: see docs/performance.md. These passes of -O1 gain nothing measurable here.
set(gcc_release $<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>)
add_compile_options($<$<CONFIG:Release>:-O1>
    "$<${gcc_release}:-fno-ipa-modref;-fno-lifetime-dse;-fno-thread-jumps;-fno-tree-pta>")

# For code that runs once for a click or a file. Do the same to its precompiled header, or it gains little.
function(optimise_lightly)
    foreach(target ${ARGN})
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
    endforeach()
endfunction()

# 3. GCC collects its garbage only when its heap is twice this many KiB, which a batch within 500 MiB doesn't reach. By
# default it does so twice in each, which takes an eighth of the time.
add_compile_options($<${gcc_release}:--param=ggc-min-heapsize=225000>)

# For a target whose batches need more memory than that leaves.
function(collect_garbage_early target)
    target_compile_options(${target} PRIVATE $<${gcc_release}:--param=ggc-min-heapsize=131072>)
endfunction()

# 4. Headers are parsed once. This makes a target NAME of the standard headers and any more that are given.
function(add_shared_headers name)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_precompile_headers(${name} PRIVATE
        <algorithm> <array> <charconv> <chrono> <cmath> <condition_variable> <deque> <functional> <map>
        <memory> <mutex> <numeric> <optional> <span> <string> <thread> <unordered_map> <variant> <vector> ${ARGN})
endfunction()
add_compile_options(-pthread) # for all alike, or GCC won't share the headers
add_shared_headers(standard_headers)

# Gives the standard headers to each target in FOLDER and below that has no others.
function(share_standard_headers folder)
    get_property(targets DIRECTORY ${folder} PROPERTY BUILDSYSTEM_TARGETS)
    foreach(target ${targets})
        get_target_property(type ${target} TYPE)
        get_target_property(own ${target} PRECOMPILE_HEADERS)
        get_target_property(shared ${target} PRECOMPILE_HEADERS_REUSE_FROM)
        if(NOT type STREQUAL "UTILITY" AND NOT own AND NOT shared)
            target_precompile_headers(${target} REUSE_FROM standard_headers)
        endif()
    endforeach()
    get_property(folders DIRECTORY ${folder} PROPERTY SUBDIRECTORIES)
    foreach(below ${folders})
        share_standard_headers(${below})
    endforeach()
endfunction()
