#include "game/common/translation.hpp"

#include <algorithm>
#include <vector>

#include "engine/core/strings.hpp"
#include "game/common/language.hpp"

namespace common {
namespace {

const char* lookUp(const char* sentence) {
    const Catalogue* catalogue = catalogueInUse();
    return catalogue != nullptr ? catalogue->lookUp(sentence) : sentence;
}

const char* lookUp(const char* one, const char* many, long long count) {
    if (const Catalogue* catalogue = catalogueInUse()) return catalogue->lookUp(one, many, count);
    return count == 1 ? one : many;
}

/// In one pass, so that braces in a value, such as a player's name, stay as they are.
std::string filled(std::string_view pattern, const std::vector<Placeholder>& values) {
    std::string text;
    while (true) {
        const std::size_t open = pattern.find('{');
        const std::size_t close = pattern.find('}', open);
        if (close == std::string_view::npos) return text.append(pattern);
        const auto found = std::ranges::find(values, pattern.substr(open + 1, close - open - 1), &Placeholder::name);
        text += pattern.substr(0, open);
        text += found != values.end() ? found->value : pattern.substr(open, close + 1 - open);
        pattern.remove_prefix(close + 1);
    }
}

std::vector<Placeholder> withCount(Placeholders values, long long count) {
    std::vector<Placeholder> all(values);
    all.emplace_back("n", count);
    return all;
}

std::string joined(std::initializer_list<std::string_view> parts, std::string_view separator) {
    std::string text;
    for (const std::string_view part : parts) {
        const bool spacedAlready = separator == " " && text.ends_with("。");  // a Chinese full stop has its own room
        if (!text.empty() && !part.empty() && !spacedAlready) text += separator;
        text += part;
    }
    return text;
}

}  // namespace

std::string tr(const char* sentence, Placeholders values) {
    return filled(lookUp(sentence), values);
}

std::string trn(const char* one, const char* many, long long count, Placeholders values) {
    return filled(lookUp(one, many, count), withCount(values, count));
}

std::string_view translated(std::string_view marked) {
    if (marked.empty()) return marked;  // gettext would answer with its catalogue's header
    const std::string key(marked);
    const char* found = lookUp(key.c_str());
    return found == key.c_str() ? marked : found;
}

Message trMessage(const char* sentence, Placeholders values) {
    return {filled(sentence, values), tr(sentence, values)};
}

Message trnMessage(const char* one, const char* many, long long count, Placeholders values) {
    return {filled(count == 1 ? one : many, withCount(values, count)), trn(one, many, count, values)};
}

std::string decimalText(double value, int digits) {
    return withDecimalSign(engine::fixed(value, digits));
}

std::string withDecimalSign(std::string_view number) {
    const std::size_t point = number.find('.');
    if (point == std::string_view::npos) return std::string(number);
    // Translators: a number, such as 3.14.
    return tr("{whole}.{fraction}", {{"whole", number.substr(0, point)}, {"fraction", number.substr(point + 1)}});
}

std::string sentences(std::initializer_list<std::string_view> all) {
    return joined(all, " ");
}

std::string facts(std::initializer_list<std::string_view> all) {
    return joined(all, " · ");
}

std::string listOf(std::span<const std::string> items) {
    std::string list;
    for (const std::string& item : items) {
        if (!item.empty()) list = list.empty() ? item : tr("{list}, {item}", {{"list", list}, {"item", item}});
    }
    return list;
}

}  // namespace common
