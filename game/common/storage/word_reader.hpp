#pragma once

#include <limits>

#include "engine/core/names.hpp"

namespace common {

/// Takes words from the front of a text that we wrote. Throws std::invalid_argument at one that isn't as expected.
class WordReader {
public:
    explicit WordReader(std::string_view text) : rest_(text) {}

    bool atEnd() const { return rest_.empty(); }

    std::string_view word() {
        std::size_t length = 0;
        while (length < rest_.size() && rest_[length] != ' ' && rest_[length] != '\n') ++length;
        return take(length);
    }

    std::string_view restOfLine() { return take(std::min(rest_.find('\n'), rest_.size())); }

    /// Takes the next word only if it is this one.
    bool takes(std::string_view keyword) {
        if (WordReader(rest_).word() != keyword) return false;
        word();
        return true;
    }

    void expect(std::string_view keyword) {
        if (word() != keyword) throw std::invalid_argument(engine::concat(engine::inQuotes(keyword), " is missing"));
    }

    template <std::integral T>
    T number(T least = 0, T most = std::numeric_limits<T>::max()) {
        const auto value = engine::parseInteger<T>(word());
        if (!value || *value < least || *value > most) throw std::invalid_argument("a number is wrong");
        return *value;
    }

    /// The value of the row that has the next word as its name.
    auto named(const auto& table) {
        const std::string_view name = word();
        for (const auto& row : table) {
            if (row.name == name) return row.value;
        }
        throw std::invalid_argument("a word is wrong");
    }

private:
    std::string_view take(std::size_t length) {
        const std::string_view found = rest_.substr(0, length);
        rest_.remove_prefix(std::min(length + 1, rest_.size()));
        return found;
    }

    std::string_view rest_;
};

}  // namespace common
