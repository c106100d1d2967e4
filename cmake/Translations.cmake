# The catalogues in assets/po, and the desktop files that are made from them. See docs/languages.md.

find_program(MSGFMT msgfmt REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/po/*.po)

# game/common/catalogue.cpp says why they are named so, and looks for them in these two places.
set(CATALOGUES_LOCALE games)
set(built ${PROJECT_BINARY_DIR}/locale/${CATALOGUES_LOCALE}/LC_MESSAGES)
set(CATALOGUES_DESTINATION ${CMAKE_INSTALL_DATADIR}/minesweeper/locale)

# This file makes that folder a locale. Any locale's will do, and glibc comes with this one.
find_file(MESSAGES_LOCALE SYS_LC_MESSAGES PATHS /usr/lib/locale/C.utf8/LC_MESSAGES REQUIRED NO_CMAKE_FIND_ROOT_PATH)
configure_file(${MESSAGES_LOCALE} ${built}/SYS_LC_MESSAGES COPYONLY)

foreach(translation ${translations})
    cmake_path(GET translation STEM language)
    list(APPEND languages ${language})
    list(APPEND catalogues ${built}/${language}.mo)
    configure_file(${translation} po/${language}.po COPYONLY)
    add_custom_command(OUTPUT ${built}/${language}.mo DEPENDS ${translation} VERBATIM
        COMMAND ${MSGFMT} --check --output-file=${built}/${language}.mo ${translation})
endforeach()
add_custom_target(catalogues DEPENDS ${catalogues})
list(JOIN languages "\n" linguas)
file(CONFIGURE OUTPUT po/LINGUAS CONTENT "${linguas}\n") # msgfmt wants this list beside the catalogues

# Makes OUTPUT from TEMPLATE, with every language. KIND is desktop or xml.
function(translate_file kind template output)
    cmake_path(GET output PARENT_PATH folder)
    add_custom_command(OUTPUT ${output} DEPENDS ${template} ${translations} VERBATIM
        COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
        COMMAND ${MSGFMT} --${kind} --template=${template} -d ${PROJECT_BINARY_DIR}/po -o ${output})
endfunction()
