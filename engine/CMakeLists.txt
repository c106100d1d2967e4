add_library(engine_core STATIC core/line_breaks.cpp core/strings.cpp core/synth.cpp)
target_include_directories(engine_core PUBLIC ${PROJECT_SOURCE_DIR})

add_library(engine STATIC
    absolute_pointer.cpp
    audio.cpp
    canvas.cpp
    console.cpp
    console_pointer.cpp
    damage_tracker.cpp
    endings.cpp
    event_clock.cpp
    event_queue.cpp
    font.cpp
    gpu_presenter.cpp
    input_devices.cpp
    input_dispatcher.cpp
    installed_fonts.cpp
    loop.cpp
    pad_watch.cpp
    picture_cache.cpp
    scene.cpp
    screen_saver.cpp
    software_presenter.cpp
    sprite_sheet.cpp
    text.cpp
    texture_atlas.cpp
    window.cpp
    window_placement.cpp
    x11.cpp)
# X11's headers define None, Always and Status as macros.
set_source_files_properties(x11.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(engine PUBLIC engine_core PkgConfig::SDL Threads::Threads PRIVATE PkgConfig::FONTCONFIG)
if(NOT FONT)
    # Where Debian keeps Inter. Anywhere else fontconfig finds it, or another.
    set(FONT /usr/share/fonts/opentype/inter/Inter-Medium.otf)
    set(BOLD_FONT /usr/share/fonts/opentype/inter/Inter-Bold.otf)
endif()
target_compile_definitions(engine PRIVATE ENGINE_FONT="${FONT}" ENGINE_BOLD_FONT="${BOLD_FONT}")
# SDL.h would include every x86 intrinsic, which takes longer to parse than most of our files.
target_compile_definitions(engine PUBLIC SDL_DISABLE_IMMINTRIN_H)

compile_in_batches(engine_core engine)
