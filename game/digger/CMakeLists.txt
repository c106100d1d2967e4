add_library(digger_rules STATIC
    rules/dead_end.cpp
    rules/distance_map.cpp
    rules/endless.cpp
    rules/game.cpp
    rules/level_reader.cpp
    rules/monsters.cpp
    rules/route.cpp
    rules/stage.cpp
    rules/stages.cpp
    rules/steering.cpp
    rules/survey.cpp)
target_link_libraries(digger_rules PUBLIC engine_core)
embed_assets(digger_rules kStages digger/stages.txt)

add_library(digger_profile STATIC
    cli/check.cpp
    cli/generate.cpp
    profile/course.cpp
    profile/pack_file.cpp
    profile/profile.cpp
    profile/progress.cpp)
target_link_libraries(digger_profile PUBLIC digger_rules common)

add_library(digger_view STATIC
    view/card.cpp
    view/controls.cpp
    view/course_pages.cpp
    view/effects.cpp
    view/front_page.cpp
    view/game_screen.cpp
    view/help.cpp
    view/hud.cpp
    view/layout.cpp
    view/map_renderer.cpp
    view/markers.cpp
    view/pictures.cpp
    view/scores_page.cpp
    view/sounds.cpp
    view/wording.cpp)
target_link_libraries(digger_view PUBLIC digger_profile common_ui)
embed_assets(digger_view kDiggerSprites digger/sprites.svg)

add_executable(digger main.cpp)
target_link_libraries(digger PRIVATE digger_view)

compile_in_batches(digger_rules digger_profile digger_view)
