add_executable(make_chapters make_chapters.cpp outline.cpp plans.cpp)
target_link_libraries(make_chapters PRIVATE mines_puzzle)
compile_in_batches(make_chapters)
