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
    # GCC 12 sees overlapping copies in std::string that aren't there (GCC bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

add_compile_definitions(_FILE_OFFSET_BITS=64) # for 32-bit Pi OS

# Hardening, as Debian does it.
add_compile_options(-fstack-protector-strong)
add_link_options(LINKER:-z,relro,-z,now)

if(SANITIZE)
    add_compile_options(-fsanitize=${SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${SANITIZE})
endif()
