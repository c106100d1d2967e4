#include "engine/core/lists.hpp"
#include "engine/core/names.hpp"
#include "engine/core/synth.hpp"
#include "tests/support/test.hpp"

namespace engine {

TEST_CASE("random: matches the reference SplitMix64") {
    Random random(0);
    CHECK(random.next() == 0xe220a8397b1dcdaf);
    CHECK(random.next() == 0x6e789e6aa1b965f4);
}

TEST_CASE("random: below() stays in range and is even") {
    Random random(7);
    std::array<int, 7> counts{};
    for (int i = 0; i < 70'000; ++i) ++counts.at(random.below(7));
    for (const int count : counts) CHECK(std::abs(count - 10'000) < 400);
}

TEST_CASE("strings: integers are parsed whole or not at all") {
    CHECK(parseInteger<int>("-12") == -12);
    for (const char* bad : {"", "12x", " 1", "1.0", "99999999999"}) CHECK_FALSE(parseInteger<int>(bad));
    CHECK_FALSE(parseInteger<unsigned>("-1"));
}

TEST_CASE("strings: the extremes of each integer type are read and written") {
    CHECK(parseInteger<std::uint8_t>("255") == 255);
    CHECK_FALSE(parseInteger<std::uint8_t>("256"));
    CHECK_FALSE(parseInteger<int>("-2147483649"));
    CHECK(parseInteger<std::uint64_t>("18446744073709551615") == UINT64_MAX);
    CHECK_FALSE(parseInteger<std::uint64_t>("18446744073709551616"));
    CHECK(concat(INT64_MIN, ' ', UINT64_MAX) == "-9223372036854775808 18446744073709551615");
    CHECK(concat("", std::string("a"), std::string_view("b"), 'c', std::uint8_t{7}, 0) == "abc70");
    CHECK(concat('\0') == std::string(1, '\0'));
}

TEST_CASE("lists: sorting keeps the order of equals") {
    std::vector<std::string> words{"ccc", "b", "dd"};
    append(words, std::array<std::string, 2>{"a", "aa"});
    sortBy(words, [](const std::string& word) { return word.size(); });
    CHECK(words == std::vector<std::string>{"b", "a", "dd", "aa", "ccc"});
}

TEST_CASE("strings: quoted text is one short harmless line") {
    CHECK(inQuotes("a\nb\x1b[0m\xc2\x9b") == "'a?b?[0m?'");
    CHECK(inQuotes("привет") == "'привет'");
    CHECK(inQuotes(std::string(1000, 'x')).size() < 70);
}

TEST_CASE("names: case and spaces are ignored and a miss lists the choices") {
    constexpr std::array<Named<int>, 3> kTable{{{1, "one"}, {2, "two"}, {3, "three"}}};
    CHECK(parseName(kTable, " TWO ") == 2);
    CHECK(nameOf(kTable, 3) == "three");
    CHECK(errorFrom([&] { parseName(kTable, "four"); }) == "expected one, two or three");
}

TEST_CASE("synth: a note has its pitch and length and a pile of them never clips") {
    Synth synth;
    const std::array sound{Note{Timbre::Bell, 0, 0.5F, 440}};
    synth.add(sound);
    std::vector<float> samples(Synth::kRate);
    synth.render(samples);
    int cycles = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) cycles += samples[i - 1] <= 0 && samples[i] > 0 ? 1 : 0;
    CHECK(std::abs(cycles - 220) <= 1);
    CHECK(samples.back() == 0);

    for (int i = 0; i < 500; ++i) synth.add(sound);
    synth.render(std::span(samples).first(2000));
    CHECK(*std::max_element(samples.begin(), samples.end()) <= 1);
}

TEST_CASE("lines end in LF, CR LF or CR, however they are mixed") {
    CHECK(linesOf("a\nb\r\nc\r\rd\n") == std::vector<std::string_view>{"a", "b", "c", "", "d"});
    CHECK(linesOf("").empty());
}

}  // namespace engine
