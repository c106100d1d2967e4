#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <vector>

namespace common {

/// A JSON value, kept as its text.
class Json {
public:
    Json() = default;  ///< null
    Json(std::integral auto number) : text_(std::to_string(number)) {}
    Json(bool truth) : text_(truth ? "true" : "false") {}
    /// With the fewest digits that read back as the same double.
    Json(double number);
    Json(std::string_view text);
    Json(const std::string& text) : Json(std::string_view(text)) {}
    Json(const char* text) : Json(std::string_view(text)) {}
    template <class T>
    Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}

    static Json array(const std::vector<Json>& values);
    static Json object(const std::vector<std::pair<std::string_view, Json>>& members);

    const std::string& text() const { return text_; }

private:
    std::string text_ = "null";
};

}  // namespace common
