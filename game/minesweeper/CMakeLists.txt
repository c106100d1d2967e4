add_library(mines_rules STATIC
    rules/board.cpp
    rules/button_logic.cpp
    rules/game.cpp
    rules/minefield.cpp
    rules/notation.cpp
    rules/setup.cpp)
target_link_libraries(mines_rules PUBLIC engine_core)

add_library(mines_view STATIC
    view/board_renderer.cpp
    view/commands.cpp
    view/effects.cpp
    view/hud_renderer.cpp
    view/layout.cpp
    view/menus.cpp
    view/mouse_gestures.cpp
    view/scene.cpp
    view/status.cpp
    view/theme.cpp
    view/viewport.cpp
    view/wording.cpp)
target_link_libraries(mines_view PUBLIC mines_rules common_ui)
embed_assets(mines_view
    kHud minesweeper/hud.svg
    kDarkTheme minesweeper/themes/dark.svg)

# The subcommands. They don't link SDL, so they can't start video.
add_library(mines_cli STATIC
    cli/board_options.cpp
    cli/generate.cpp)
target_link_libraries(mines_cli PUBLIC mines_rules common)

add_executable(minesweeper main.cpp play.cpp)
target_link_libraries(minesweeper PRIVATE mines_cli mines_view)
install(TARGETS minesweeper)
