#pragma once

#include <concepts>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

// Text for the player goes through these, and so through gettext. Give them whole sentences as literals, with a named
// {placeholder} for each part that varies. What comes out is only ever shown: never cut, compared, logged or stored.
namespace common {

struct Placeholder {
    Placeholder(std::string_view key, std::string_view text) : name(key), value(text) {}
    Placeholder(std::string_view key, std::integral auto number) : name(key), value(std::to_string(number)) {}

    std::string_view name;
    std::string value;
};
using Placeholders = std::initializer_list<Placeholder>;

std::string tr(const char* sentence, Placeholders values = {});
/// Chooses the plural form for `count`, which also fills {n}.
std::string trn(const char* one, const char* many, long long count, Placeholders values = {});

/// Only marks a text in a table, to be given to translated() when it is shown.
constexpr const char* trLater(const char* text) {
    return text;
}
/// It lives as long as `marked` does.
std::string_view translated(std::string_view marked);

/// A sentence that is both shown and logged.
struct Message {
    std::string english;
    std::string shown;
};
Message trMessage(const char* sentence, Placeholders values = {});
Message trnMessage(const char* one, const char* many, long long count, Placeholders values = {});

/// With that many digits after the language's decimal sign.
std::string decimalText(double value, int digits);
/// `number`, whose decimal sign is a point, with the language's instead.
std::string withDecimalSign(std::string_view number);

/// Whole sentences, one after the other. Empty ones are left out.
std::string sentences(std::initializer_list<std::string_view> all);
/// Separate facts on one line, as in "Expert · Safe start". Empty ones are left out.
std::string facts(std::initializer_list<std::string_view> all);
/// With the language's commas. Empty ones are left out.
std::string listOf(std::span<const std::string> items);

}  // namespace common
