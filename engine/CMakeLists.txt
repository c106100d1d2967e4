add_library(engine_core STATIC core/callback.cpp core/line_breaks.cpp core/lists.cpp core/names.cpp core/strings.cpp core/synth.cpp)
target_include_directories(engine_core PUBLIC ${PROJECT_SOURCE_DIR})

add_library(engine STATIC
    audio/audio.cpp
    graphics/canvas.cpp
    graphics/damage_tracker.cpp
    graphics/font.cpp
    graphics/gpu_presenter.cpp
    graphics/installed_fonts.cpp
    graphics/picture_cache.cpp
    graphics/polygon.cpp
    graphics/sdl.cpp
    graphics/software_presenter.cpp
    graphics/sprite_sheet.cpp
    graphics/text.cpp
    graphics/texture_atlas.cpp
    graphics/transcript.cpp
    input/event_clock.cpp
    input/event_queue.cpp
    input/input_dispatcher.cpp
    linux/absolute_pointer.cpp
    linux/console.cpp
    linux/console_pointer.cpp
    linux/endings.cpp
    linux/input_devices.cpp
    linux/pad_watch.cpp
    linux/x11.cpp
    loop.cpp
    window/screen_saver.cpp
    window/window.cpp
    window/window_placement.cpp)
# X11's headers define None, Always and Status as macros.
set_source_files_properties(linux/x11.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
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
