# Toolchain for 32-bit Raspberry Pi OS on ARMv7 and later. `./run cross armhf` uses it.
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_LIBRARY_ARCHITECTURE arm-linux-gnueabihf)
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE armhf)
include(${CMAKE_CURRENT_LIST_DIR}/pi-common.cmake)
