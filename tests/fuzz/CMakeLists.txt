# Always compiled, so that it can't rot; linked only in a build with -DSANITIZE=fuzzer-no-link,... and Clang.
add_library(parsers_fuzz_code OBJECT parsers_fuzz.cpp)
target_link_libraries(parsers_fuzz_code PUBLIC mines_profile digger_profile village_profile)
if(SANITIZE MATCHES "fuzzer-no-link")
    add_executable(parsers_fuzz)
    target_link_libraries(parsers_fuzz PRIVATE parsers_fuzz_code)
    target_link_options(parsers_fuzz PRIVATE -fsanitize=fuzzer)
endif()
