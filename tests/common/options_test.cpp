#include "game/common/options.hpp"

#include "tests/support/test.hpp"

namespace common {
namespace {

struct OptionsFixture {
    OptionsFixture() {
        options.heading("Things");
        options.flag("loud", "be loud", [this] { loud = true; });
        options.value("count", "N", "how many", [this](std::string_view text) { count = parseInRange(text, 1, 9); });
    }
    std::string refusal(const std::vector<std::string>& arguments) const {
        return errorFrom([&] { options.parse(arguments); });
    }

    Options options;
    bool loud = false;
    std::int64_t count = 0;
};

}  // namespace

TEST_CASE_FIXTURE(OptionsFixture, "options: both spellings work and the last one wins") {
    const std::vector<std::string> arguments{"--count", "3", "a", "--loud", "--count=4", "-", "--", "--b"};
    CHECK(options.parse(arguments, 3) == std::vector<std::string>{"a", "-", "--b"});
    CHECK(loud);
    CHECK(count == 4);
    CHECK(contains(options.help(), "Things:\n  --loud"));
}

TEST_CASE_FIXTURE(OptionsFixture, "options: each mistake is named") {
    CHECK(refusal({"--loud", "--quiet"}) == "unknown option '--quiet'");
    CHECK(refusal({"-xy"}) == "unknown option '-xy'");
    CHECK(refusal({"--count"}) == "--count needs a value: N");
    CHECK(refusal({"--loud=1"}) == "--loud takes no value");
    CHECK(refusal({"--count", "10"}) == "--count '10': expected a whole number from 1 to 9");
    CHECK(refusal({"stray"}) == "unexpected argument 'stray'");
}

}  // namespace common
