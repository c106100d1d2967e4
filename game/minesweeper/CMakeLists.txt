add_library(mines_rules STATIC
    rules/board.cpp
    rules/button_logic.cpp
    rules/difficulty.cpp
    rules/game.cpp
    rules/minefield.cpp
    rules/notation.cpp
    rules/setup.cpp)
target_link_libraries(mines_rules PUBLIC engine_core)

add_library(mines_solver STATIC
    solver/advice.cpp
    solver/analysis.cpp
    solver/coin_flips.cpp
    solver/counter.cpp
    solver/endgame.cpp
    solver/explanations.cpp
    solver/frontier.cpp
    solver/guesser.cpp
    solver/hint.cpp
    solver/knowledge.cpp
    solver/layout_graph.cpp
    solver/neighbour_set.cpp
    solver/no_guess.cpp
    solver/player.cpp
    solver/position.cpp)
target_link_libraries(mines_solver PUBLIC mines_rules)

add_library(mines_replay STATIC
    replay/avf.cpp
    replay/coach.cpp
    replay/commentary.cpp
    replay/evf.cpp
    replay/interpret.cpp
    replay/mbf.cpp
    replay/mvf.cpp
    replay/playback.cpp
    replay/rawvf.cpp
    replay/reel.cpp
    replay/rmv.cpp
    replay/translate.cpp)
target_link_libraries(mines_replay PUBLIC mines_solver)

add_library(mines_profile STATIC
    profile/fields.cpp
    profile/game_record.cpp
    profile/history.cpp
    profile/position_file.cpp
    profile/profile.cpp
    profile/replay_file.cpp
    profile/replay_shelf.cpp
    profile/save_slot.cpp
    profile/saved_game.cpp
    profile/session.cpp
    profile/settings.cpp
    profile/sightings.cpp
    profile/statistics.cpp)
target_link_libraries(mines_profile PUBLIC mines_replay common)

add_library(mines_view STATIC
    view/app.cpp
    view/assistant.cpp
    view/board_input.cpp
    view/board_renderer.cpp
    view/commands.cpp
    view/effects.cpp
    view/help_page.cpp
    view/hud_renderer.cpp
    view/layout.cpp
    view/menus.cpp
    view/minimap.cpp
    view/mouse_gestures.cpp
    view/navigator.cpp
    view/position_scene.cpp
    view/replay_layout.cpp
    view/replay_pages.cpp
    view/replay_renderer.cpp
    view/replay_scene.cpp
    view/scene.cpp
    view/solver_overlay.cpp
    view/sounds.cpp
    view/statistics_page.cpp
    view/status.cpp
    view/theme.cpp
    view/touch_gestures.cpp
    view/viewport.cpp
    view/wording.cpp)
target_link_libraries(mines_view PUBLIC mines_profile mines_solver common_ui)
embed_assets(mines_view
    kHud minesweeper/hud.svg
    kDarkTheme minesweeper/themes/dark.svg
    kLightTheme minesweeper/themes/light.svg
    kClassicTheme minesweeper/themes/classic.svg)

# The subcommands. They don't link SDL, so they can't start video.
add_library(mines_cli STATIC
    cli/autoplay.cpp
    cli/board_options.cpp
    cli/convert.cpp
    cli/generate.cpp
    cli/info.cpp
    cli/review.cpp
    cli/solve.cpp
    cli/stats.cpp)
target_link_libraries(mines_cli PUBLIC mines_profile mines_solver)

add_executable(minesweeper main.cpp play.cpp)
target_link_libraries(minesweeper PRIVATE mines_cli mines_view)
