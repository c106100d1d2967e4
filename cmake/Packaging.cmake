# What `cmake --install` installs, and the Debian package.

set(desktop ${PROJECT_SOURCE_DIR}/assets/desktop)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

install(TARGETS ${GAMES} COMPONENT programs)
# Debian keeps games out of /usr/bin.
install(TARGETS ${GAMES} DESTINATION games COMPONENT debian EXCLUDE_FROM_ALL)

foreach(game ${GAMES})
    set(manual ${PROJECT_BINARY_DIR}/man/${game}.6.gz)
    list(APPEND manuals ${manual})
    add_custom_command(OUTPUT ${manual} DEPENDS ${game} cmake/Manual.cmake VERBATIM
        COMMAND ${CMAKE_COMMAND} -DGAME=${game} "-DCOMMAND=${CMAKE_CROSSCOMPILING_EMULATOR};$<TARGET_FILE:${game}>"
            -DASSETS=${desktop} -DVERSION=${PROJECT_VERSION} -DOUTPUT=${manual} -P ${CMAKE_CURRENT_LIST_DIR}/Manual.cmake)
    install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT data)
    set(entry ${PROJECT_BINARY_DIR}/desktop/${game}.desktop)
    translate_file(desktop ${desktop}/${game}.desktop ${entry})
    list(APPEND entries ${entry})
    install(FILES ${entry} DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT data)
    install(FILES ${desktop}/${game}.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT data)
endforeach()
file(GLOB metainfo RELATIVE ${desktop} ${desktop}/*.metainfo.xml)
foreach(name ${metainfo})
    set(entry ${PROJECT_BINARY_DIR}/desktop/${name})
    translate_file(xml ${desktop}/${name} ${entry})
    list(APPEND entries ${entry})
    install(FILES ${entry} DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo COMPONENT data)
endforeach()
add_custom_target(games ALL DEPENDS ${manuals} ${entries})
install(DIRECTORY ${PROJECT_BINARY_DIR}/locale/${CATALOGUES_LOCALE} DESTINATION ${CATALOGUES_DESTINATION} COMPONENT data)
install(FILES ${desktop}/minesweeper.mime.xml RENAME minesweeper.xml
    DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages COMPONENT data)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT data)

set(CPACK_PACKAGE_CONTACT "The Minesweeper developers <minesweeper@example.org>" CACHE STRING "The package's maintainer")

# Two files that Debian wants in every package.
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(debian ${PROJECT_BINARY_DIR}/debian)
file(WRITE ${debian}/changelog "minesweeper (${PROJECT_VERSION}) unstable; urgency=low\n\n"
    "  * Release ${PROJECT_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
execute_process(COMMAND gzip -9nf ${debian}/changelog)
file(WRITE ${debian}/copyright "Copyright 2026 The Minesweeper developers.\n"
    "The code, art, sound and levels are their own. No licence has been chosen yet.\n")
install(FILES ${debian}/changelog.gz ${debian}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}
    COMPONENT debian EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};data;/;${PROJECT_BINARY_DIR};${PROJECT_NAME};debian;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "mine-clearing puzzle with a solver, and two companion games")
set(CPACK_PACKAGE_DESCRIPTION "A fast, fullscreen Minesweeper for the Raspberry Pi and the desktop, with
explained hints, no-guess boards and replays. It comes with Digger, a
real-time maze game, and Village War, a turn-based strategy game.")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, hicolor-icon-theme")
# SDL loads these when it runs. Wayland and the console have no other way to draw.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libegl1, libgl1, libgles2")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk | fonts-wqy-microhei, speech-dispatcher, espeak-ng") # for Chinese, and speech
if(CMAKE_CROSSCOMPILING)
    # dpkg-shlibdeps can't see into the sysroot. These are Bookworm's versions.
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libc6 (>= 2.36), libexpat1, libfontconfig1, libgcc-s1, "
        "libstdc++6 (>= 12), libsdl2-2.0-0 (>= 2.26), libsdl2-image-2.0-0 (>= 2.6), libsdl2-ttf-2.0-0 (>= 2.20), "
        "libsqlite3-0 (>= 3.40), zlib1g")
else()
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libsdl2-2.0-0 (>= 2.26), libsqlite3-0 (>= 3.40)")
endif()
include(CPack)
