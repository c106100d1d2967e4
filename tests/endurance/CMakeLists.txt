add_executable(endurance main.cpp marathon.cpp monkey.cpp)
target_link_libraries(endurance PRIVATE mines_view digger_view village_view)
target_compile_definitions(endurance PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_options(endurance PRIVATE LINKER:--wrap=SDL_CreateTexture,--wrap=SDL_DestroyTexture)

foreach(game ${GAMES})
    add_test(NAME endurance/monkey-${game} COMMAND endurance monkey ${game} --events 15000)
    set_tests_properties(endurance/monkey-${game} PROPERTIES LABELS monkey TIMEOUT 600)
endforeach()
