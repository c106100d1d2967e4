# compare.py compiles its own copy of the probe. This target puts it under the project's warnings and clang-tidy.
pkg_check_modules(PROBE QUIET IMPORTED_TARGET x11 xtst xdamage)
if(PROBE_FOUND)
    add_executable(probe probe.cpp)
    target_link_libraries(probe PRIVATE PkgConfig::PROBE)
endif()

add_executable(library_bench library_bench.cpp)
target_link_libraries(library_bench PRIVATE mines_profile)

add_executable(solver_bench solver_bench.cpp)
target_link_libraries(solver_bench PRIVATE mines_profile)

add_executable(dealing_bench dealing_bench.cpp)
target_link_libraries(dealing_bench PRIVATE mines_profile)

add_executable(hint_bench hint_bench.cpp)
target_link_libraries(hint_bench PRIVATE mines_profile)

add_executable(efficiency_bench efficiency_bench.cpp)
target_link_libraries(efficiency_bench PRIVATE mines_profile)

add_executable(puzzle_bench puzzle_bench.cpp)
target_link_libraries(puzzle_bench PRIVATE mines_puzzle)

add_executable(review_bench review_bench.cpp)
target_link_libraries(review_bench PRIVATE mines_profile)

add_executable(frame_bench frame_bench.cpp)
target_link_libraries(frame_bench PRIVATE mines_app)
target_link_options(frame_bench PRIVATE LINKER:--wrap=SDL_UpdateTexture,--wrap=SDL_RenderGeometry,--wrap=SDL_RenderPresent)

add_executable(digger_bench digger_bench.cpp)
target_link_libraries(digger_bench PRIVATE digger_view)

add_executable(village_bench village_bench.cpp)
target_link_libraries(village_bench PRIVATE village_profile)

add_executable(guess_trainer
    guessing/fit.cpp guessing/losses.cpp guessing/main.cpp guessing/samples.cpp guessing/self_play.cpp)
target_link_libraries(guess_trainer PRIVATE mines_profile)
compile_in_batches(guess_trainer)

