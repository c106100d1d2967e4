#include "game/common/storage/ini.hpp"

#include <algorithm>

#include "engine/core/strings.hpp"
#include "game/common/storage/text_file.hpp"

namespace common {
namespace {

using engine::concat;
using engine::trimmed;

constexpr auto kNowhere = std::string_view::npos;

struct IniValue {
    std::string_view text;
    std::string_view comment;
};

IniValue splitValue(std::string_view rest) {
    rest = trimmed(rest);
    using Quotes = std::pair<std::string_view, std::string_view>;
    for (const auto& [open, close] : {Quotes{"\"", "\""}, {"'", "'"}, {"“", "”"}}) {
        if (!rest.starts_with(open)) continue;
        // The closing quote is the first with nothing but a comment after it.
        for (auto end = rest.find(close, open.size()); end != kNowhere; end = rest.find(close, end + 1)) {
            const std::string_view after = trimmed(rest.substr(end + close.size()));
            if (after.empty() || after.find_first_of("#;") == 0)
                return {rest.substr(open.size(), end - open.size()), after};
        }
    }
    const auto comment = std::min(rest.find_first_of("#;"), rest.size());
    return {trimmed(rest.substr(0, comment)), rest.substr(comment)};
}

}  // namespace

std::vector<IniEntry> parseIni(std::string_view text) {
    std::vector<IniEntry> entries;
    int number = 0;
    for (const std::string_view raw : engine::linesOf(text)) {
        ++number;
        const std::string spaced = withPlainSpaces(raw);
        const std::string_view line = trimmed(spaced);
        if (line.empty() || line.find_first_of("#;") == 0) continue;
        if (line.starts_with('[') && splitValue(line).text.ends_with(']')) continue;
        IniEntry& entry = entries.emplace_back(IniEntry{number});
        const auto equals = line.find_first_of("=:");
        if (equals == kNowhere) continue;
        entry.key = engine::lowerCase(trimmed(line.substr(0, equals)));
        std::replace_if(
            entry.key.begin(), entry.key.end(), [](char c) { return c == '_' || c == ' '; }, '-');
        entry.value = splitValue(line.substr(equals + 1)).text;
    }
    return entries;
}

std::string withIniValue(std::string_view text, std::string_view key, std::string_view value) {
    const bool needsQuotes = value.find_first_of("#;\"'") != kNowhere || trimmed(value) != value;
    const std::string assignment = needsQuotes ? concat(key, " = \"", value, '"') : concat(key, " = ", value);
    const auto entries = parseIni(text);
    const auto last = std::find_if(entries.rbegin(), entries.rend(), [&](const IniEntry& e) { return e.key == key; });
    if (last == entries.rend()) return concat(text, text.empty() || text.ends_with('\n') ? "" : "\n", assignment, '\n');

    const std::string_view line = engine::linesOf(text)[last->line - 1];
    const std::string_view comment = splitValue(line.substr(line.find_first_of("=:") + 1)).comment;
    return concat(std::string_view(text.begin(), line.begin()), assignment, comment.empty() ? "" : "  ", comment,
                  std::string_view(line.end(), text.end()));
}

}  // namespace common
