add_library(village_rules STATIC
    ai/computer.cpp
    ai/frontiersman.cpp
    ai/general.cpp
    ai/steward.cpp
    ai/tournament.cpp
    rules/battle.cpp
    rules/frontier.cpp
    rules/game.cpp
    rules/outlook.cpp
    rules/world.cpp)
target_link_libraries(village_rules PUBLIC engine_core)

add_library(village_profile STATIC
    cli/tournament.cpp
    profile/profile.cpp
    profile/roster.cpp
    profile/saved_game.cpp
    profile/session.cpp)
target_link_libraries(village_profile PUBLIC village_rules common)

add_library(village_view STATIC
    view/army_markers.cpp
    view/battle_renderer.cpp
    view/chart.cpp
    view/forecast.cpp
    view/front_page.cpp
    view/game_screen.cpp
    view/help.cpp
    view/hud.cpp
    view/land.cpp
    view/layout.cpp
    view/map_renderer.cpp
    view/order_draft.cpp
    view/panel_renderer.cpp
    view/prompts.cpp
    view/report.cpp
    view/setup_page.cpp
    view/show.cpp
    view/sounds.cpp
    view/sprites.cpp
    view/wording.cpp)
target_link_libraries(village_view PUBLIC village_profile common_ui)
embed_assets(village_view kVillageIcons village/icons.svg kVillageMap village/map.svg kVillageLand village/land.svg)

add_executable(village-war main.cpp)
target_link_libraries(village-war PRIVATE village_view)

compile_in_batches(village_rules village_profile village_view)
collect_garbage_early(village_view)
