cmake_minimum_required(VERSION 3.25)
project(minesweeper VERSION 1.0.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # so that make compiles the libraries side by side
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

option(BUILD_TESTING "Build the tests, if doctest is installed" ON)
set(FONT "" CACHE FILEPATH "A font to try before Inter")
set(BOLD_FONT "${FONT}" CACHE FILEPATH "The bold face of FONT")

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Embed.cmake)
include(cmake/Translations.cmake)

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.26 SDL2_image>=2.6 SDL2_ttf>=2.20)
pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET fontconfig)
pkg_check_modules(LIBRARY REQUIRED IMPORTED_TARGET sqlite3>=3.40 zlib)
pkg_check_modules(EXPAT REQUIRED IMPORTED_TARGET expat)
find_package(Threads REQUIRED)

add_subdirectory(engine)
add_subdirectory(game/common)
add_subdirectory(game/minesweeper)
add_subdirectory(game/digger)
add_subdirectory(game/village)
set(GAMES minesweeper digger village-war)
include(cmake/Packaging.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

share_standard_headers(${PROJECT_SOURCE_DIR})
