#include "game/common/json.hpp"

#include <array>
#include <charconv>
#include <cmath>

#include "engine/core/strings.hpp"

namespace common {

Json::Json(double number) {
    std::array<char, 32> digits{};
    if (std::isfinite(number)) text_.assign(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
}

Json::Json(std::string_view text) : text_("\"") {
    for (const char c : text) {
        if (static_cast<unsigned char>(c) < 0x20) {
            text_ += engine::concat("\\u00", c / 16, "0123456789abcdef"[c % 16]);
        } else {
            text_ += engine::concat(c == '"' || c == '\\' ? "\\" : "", c);
        }
    }
    text_ += '"';
}

Json Json::array(const std::vector<Json>& values) {
    Json json;
    json.text_ = "[";
    for (const Json& value : values) json.text_.append(json.text_.size() > 1 ? ", " : "").append(value.text_);
    json.text_ += ']';
    return json;
}

Json Json::object(const std::vector<std::pair<std::string_view, Json>>& members) {
    Json json;
    json.text_ = "{";
    for (const auto& [key, value] : members) {
        json.text_ += engine::concat(json.text_.size() > 1 ? ", " : "", Json(key).text_, ": ", value.text_);
    }
    json.text_ += '}';
    return json;
}

}  // namespace common
