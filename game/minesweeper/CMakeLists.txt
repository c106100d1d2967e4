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
    solver/counting/arrangement_graph.cpp
    solver/counting/clash.cpp
    solver/counting/counter.cpp
    solver/counting/counter_sampling.cpp
    solver/counting/frontier.cpp
    solver/counting/knowledge.cpp
    solver/counting/neighbour_set.cpp
    solver/counting/odds.cpp
    solver/dealing/fair_guess.cpp
    solver/dealing/grade.cpp
    solver/dealing/no_guess.cpp
    solver/deduction/advice.cpp
    solver/deduction/board_proof.cpp
    solver/deduction/forced.cpp
    solver/deduction/hint.cpp
    solver/deduction/judge.cpp
    solver/deduction/pattern.cpp
    solver/deduction/undecidable.cpp
    solver/efficiency/chord_choices.cpp
    solver/efficiency/chord_sweep.cpp
    solver/efficiency/fewest_clicks.cpp
    solver/efficiency/outlines.cpp
    solver/efficiency/sweep_order.cpp
    solver/efficiency/sweep_plan.cpp
    solver/efficiency/units.cpp
    solver/efficiency/zini.cpp
    solver/guessing/cell_forecast.cpp
    solver/guessing/coin_flips.cpp
    solver/guessing/endgame.cpp
    solver/guessing/exact_guess.cpp
    solver/guessing/guess_traits.cpp
    solver/guessing/guess_weights.cpp
    solver/guessing/guesser.cpp
    solver/guessing/look_ahead.cpp
    solver/guessing/next_moves.cpp
    solver/guessing/player.cpp
    solver/position.cpp
    solver/proof/argument.cpp
    solver/proof/clue_rest.cpp
    solver/proof/clue_search.cpp
    solver/proof/clues.cpp
    solver/proof/inference.cpp
    solver/proof/prover.cpp
    solver/proof/step_finder.cpp)
target_link_libraries(mines_solver PUBLIC mines_rules)

add_library(mines_puzzle STATIC
    puzzle/arrangement.cpp
    puzzle/chapters.cpp
    puzzle/code.cpp
    puzzle/formats/hexcells.cpp
    puzzle/formats/level_parts.cpp
    puzzle/formats/levels.cpp
    puzzle/formats/tametsi.cpp
    puzzle/formats/tametsi_picture.cpp
    puzzle/formats/xml.cpp
    puzzle/generator.cpp
    puzzle/grids/patch.cpp
    puzzle/grids/penrose.cpp
    puzzle/grids/planes.cpp
    puzzle/grids/polygon.cpp
    puzzle/hint.cpp
    puzzle/making/draft.cpp
    puzzle/making/open_field.cpp
    puzzle/making/sparse.cpp
    puzzle/own_text.cpp
    puzzle/rating.cpp
    puzzle/recipe.cpp
    puzzle/ruling.cpp
    puzzle/solving.cpp
    puzzle/tiling.cpp)
target_link_libraries(mines_puzzle PUBLIC mines_solver PRIVATE PkgConfig::EXPAT)
embed_assets(mines_puzzle kChapters minesweeper/chapters.txt)

add_library(mines_replay STATIC
    replay/coach.cpp
    replay/figures.cpp
    replay/formats/avf.cpp
    replay/formats/board_text.cpp
    replay/formats/evf.cpp
    replay/formats/evfs.cpp
    replay/formats/interpret.cpp
    replay/formats/local_date.cpp
    replay/formats/mbf.cpp
    replay/formats/metasweeper_board.cpp
    replay/formats/mine.cpp
    replay/formats/mode.cpp
    replay/formats/mvf.cpp
    replay/formats/rawvf.cpp
    replay/formats/rmv.cpp
    replay/formats/row_list.cpp
    replay/formats/star_grid.cpp
    replay/formats/transcribe.cpp
    replay/par.cpp
    replay/playback.cpp
    replay/replay_player.cpp
    replay/sharing/board_code.cpp
    replay/sharing/ptt.cpp
    replay/sharing/shared_board.cpp)
target_link_libraries(mines_replay PUBLIC mines_solver)

add_library(mines_training STATIC
    training/daily.cpp
    training/drill.cpp
    training/exercises.cpp
    training/harvest.cpp
    training/progress.cpp
    training/puzzle.cpp)
target_link_libraries(mines_training PUBLIC mines_replay)

add_library(mines_text STATIC
    text/errors.cpp
    text/hint_text.cpp
    text/lesson_text.cpp
    text/pattern_text.cpp
    text/proof_text.cpp
    text/puzzle_proof_text.cpp
    text/puzzle_text.cpp
    text/sharing_text.cpp
    text/verdict_text.cpp
    text/wording.cpp)
target_link_libraries(mines_text PUBLIC mines_training mines_puzzle common)

add_library(mines_profile STATIC
    profile/attempt.cpp
    profile/calendar.cpp
    profile/drafts.cpp
    profile/game_record.cpp
    profile/input.cpp
    profile/librarian.cpp
    profile/library/backup.cpp
    profile/library/columns.cpp
    profile/library/database.cpp
    profile/library/drill_words.cpp
    profile/library/ended_saves.cpp
    profile/library/export_run.cpp
    profile/library/game_table.cpp
    profile/library/games.cpp
    profile/library/import_run.cpp
    profile/library/imported_game.cpp
    profile/library/kept_replay.cpp
    profile/library/library_file.cpp
    profile/library/marks.cpp
    profile/library/puzzles.cpp
    profile/library/salvage.cpp
    profile/library/schema.cpp
    profile/library/timeline.cpp
    profile/library/training.cpp
    profile/other_files.cpp
    profile/profile.cpp
    profile/released/history.cpp
    profile/released/import_folder.cpp
    profile/released/journal.cpp
    profile/released/released_files.cpp
    profile/released/replay_folder.cpp
    profile/released/training_file.cpp
    profile/released/version1.cpp
    profile/replay_file.cpp
    profile/saves/cell_bits.cpp
    profile/saves/fields.cpp
    profile/saves/game_reader.cpp
    profile/saves/game_writer.cpp
    profile/saves/save_slot.cpp
    profile/settings.cpp
    profile/statistics.cpp)
target_link_libraries(mines_profile PUBLIC mines_text PRIVATE PkgConfig::LIBRARY)

add_library(mines_play STATIC
    play/analyst.cpp
    play/assistant.cpp
    play/autosaver.cpp
    play/dealer.cpp
    play/draft.cpp
    play/edits.cpp
    play/exporter.cpp
    play/game_in_play.cpp
    play/help_guard.cpp
    play/importer.cpp
    play/pointer_recorder.cpp
    play/preferences.cpp
    play/puzzle_attempt.cpp
    play/puzzle_book.cpp
    play/puzzle_maker.cpp
    play/scorekeeper.cpp
    play/session.cpp
    play/take_over.cpp
    play/trainer.cpp)
target_link_libraries(mines_play PUBLIC mines_profile)

add_library(mines_view STATIC
    view/board/board_cursor.cpp
    view/board/board_view.cpp
    view/board/diagram.cpp
    view/board/effects.cpp
    view/board/hint_marks.cpp
    view/board/minimap.cpp
    view/board/mouse_gestures.cpp
    view/board/navigator.cpp
    view/board/overlays.cpp
    view/board/pad_repeat.cpp
    view/board/playable_board.cpp
    view/board/symbols.cpp
    view/board/theme.cpp
    view/board/tiles.cpp
    view/board/tool_button.cpp
    view/board/touch_gestures.cpp
    view/board/viewport.cpp
    view/commands.cpp
    view/document.cpp
    view/figure_wells.cpp
    view/pages/analyse_page.cpp
    view/pages/daily_page.cpp
    view/pages/details_page.cpp
    view/pages/endless_page.cpp
    view/pages/export_page.cpp
    view/pages/files_page.cpp
    view/pages/filter_page.cpp
    view/pages/front_page.cpp
    view/pages/games_page.cpp
    view/pages/help_topics.cpp
    view/pages/import_page.cpp
    view/pages/keeping_page.cpp
    view/pages/level_pages.cpp
    view/pages/open_page.cpp
    view/pages/overview_page.cpp
    view/pages/puzzle_pages.cpp
    view/pages/settings_page.cpp
    view/pages/share_page.cpp
    view/pages/size_page.cpp
    view/pages/statistics_page.cpp
    view/pages/table_row.cpp
    view/pages/training_pages.cpp
    view/pages/wins_chart.cpp
    view/proof/proof_layout.cpp
    view/proof/proof_panel.cpp
    view/proof/step_badge.cpp
    view/proof/step_panel.cpp
    view/screens/analysis/analysis_screen.cpp
    view/screens/analysis/analysis_words.cpp
    view/screens/analysis/editor_layout.cpp
    view/screens/analysis/editor_screen.cpp
    view/screens/analysis/maker_screen.cpp
    view/screens/game/board_picture.cpp
    view/screens/game/counters.cpp
    view/screens/game/game_screen.cpp
    view/screens/game/hud.cpp
    view/screens/game/hud_renderer.cpp
    view/screens/game/layout.cpp
    view/screens/game/result_card.cpp
    view/screens/game/result_renderer.cpp
    view/screens/game/segments.cpp
    view/screens/game/sounds.cpp
    view/screens/game/status.cpp
    view/screens/game/zoom_memory.cpp
    view/screens/puzzle/puzzle_board.cpp
    view/screens/puzzle/puzzle_inks.cpp
    view/screens/puzzle/puzzle_layout.cpp
    view/screens/puzzle/puzzle_map.cpp
    view/screens/puzzle/puzzle_painter.cpp
    view/screens/puzzle/puzzle_screen.cpp
    view/screens/puzzle/puzzle_side.cpp
    view/screens/puzzle/puzzle_words.cpp
    view/screens/replay/replay_layout.cpp
    view/screens/replay/replay_renderer.cpp
    view/screens/replay/replay_screen.cpp
    view/screens/training/drill_course.cpp
    view/screens/training/lesson_course.cpp
    view/screens/training/quiz.cpp
    view/screens/training/training_layout.cpp
    view/screens/training/training_screen.cpp
    view/screens/training/tutorial_course.cpp
    view/speech/audible_grid.cpp
    view/speech/audible_puzzle.cpp
    view/speech/cell_words.cpp
    view/speech/narrator.cpp
    view/speech/speech_keys.cpp
    view/speech/spoken_marks.cpp
    view/status_line.cpp
    view/tray.cpp)
target_link_libraries(mines_view PUBLIC mines_play common_ui)
embed_assets(mines_view
    kHud minesweeper/hud.svg
    kDarkTheme minesweeper/themes/dark.svg
    kLightTheme minesweeper/themes/light.svg
    kClassicTheme minesweeper/themes/classic.svg
    kContrastTheme minesweeper/themes/contrast.svg
    kBrightTheme minesweeper/themes/bright.svg)

# The subcommands. They don't link SDL, so they can't start video.
add_library(mines_cli STATIC
    cli/autoplay.cpp
    cli/backup.cpp
    cli/board.cpp
    cli/board_options.cpp
    cli/convert.cpp
    cli/daily.cpp
    cli/drills.cpp
    cli/export.cpp
    cli/filter_options.cpp
    cli/games.cpp
    cli/generate.cpp
    cli/import.cpp
    cli/info.cpp
    cli/players_library.cpp
    cli/puzzles.cpp
    cli/replay_reader.cpp
    cli/review.cpp
    cli/solve.cpp
    cli/stats.cpp)
target_link_libraries(mines_cli PUBLIC mines_profile)

# What puts the screens and pages together, and the window around them.
add_library(mines_app STATIC
    open_window.cpp
    view/app.cpp)
target_link_libraries(mines_app PUBLIC mines_cli mines_view)

add_executable(minesweeper main.cpp)
target_link_libraries(minesweeper PRIVATE mines_app)

set(upper_layers mines_training mines_text mines_profile mines_play mines_view mines_cli mines_app)
compile_in_batches(mines_rules mines_solver mines_puzzle mines_replay ${upper_layers})
# Nearly every batch of those layers includes these.
add_shared_headers(mines_headers
    profile/input.hpp profile/profile.hpp replay/coach.hpp replay/par.hpp text/wording.hpp)
optimise_lightly(mines_headers ${upper_layers})
foreach(target ${upper_layers})
    target_precompile_headers(${target} REUSE_FROM mines_headers)
endforeach()
choose_batches(mines_solver "^solver/(counting|deduction|efficiency)/")
choose_batches(mines_profile "^profile/(library|saves)/")
choose_batches(mines_view "^view/pages/[a-f]" "^view/pages/([g-r]|table)" "^view/(pages/|screens/training/)"
    "^view/(screens/game/|speech/)" "^view/screens/(analysis|puzzle)/")
