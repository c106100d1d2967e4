# What programs share that needs no SDL.
add_library(common STATIC
    catalogue.cpp
    json.cpp
    language.cpp
    music.cpp
    options.cpp
    program.cpp
    progress_line.cpp
    storage/encoding.cpp
    storage/files.cpp
    storage/ini.cpp
    storage/key_choices.cpp
    storage/names.cpp
    storage/slot.cpp
    storage/store.cpp
    storage/text_file.cpp
    storage/write_queue.cpp
    task.cpp
    translation.cpp
    voice.cpp
    worker.cpp)
target_link_libraries(common PUBLIC engine_core Threads::Threads ${CMAKE_DL_LIBS})
target_compile_definitions(common PRIVATE PROJECT_VERSION="${PROJECT_VERSION}"
    CATALOGUES_LOCALE="${CATALOGUES_LOCALE}" INSTALLED_CATALOGUES="../${CATALOGUES_DESTINATION}")
add_dependencies(common catalogues)

add_library(common_ui STATIC
    ui/button_widths.cpp
    ui/click_tracker.cpp
    ui/echo_filter.cpp
    ui/front_page.cpp
    ui/grid_layout.cpp
    ui/help_page.cpp
    ui/key_layout.cpp
    ui/keys_page.cpp
    ui/language_page.cpp
    ui/list_window.cpp
    ui/menu.cpp
    ui/menu_item.cpp
    ui/menu_renderer.cpp
    ui/name_editor.cpp
    ui/notice_bar.cpp
    ui/page.cpp
    ui/shell.cpp
    ui/spoken_controls.cpp
    ui/trigger.cpp
    ui/widgets.cpp)
target_link_libraries(common_ui PUBLIC common engine)
embed_assets(common_ui kIcons common/icons.svg)

compile_in_batches(common common_ui)
