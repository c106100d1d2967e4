#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace engine {

enum class Weight { Regular, Bold };

struct FontFile {
    std::string path;
    int index = 0;  ///< of the face, in a file that holds several

    friend bool operator==(const FontFile&, const FontFile&) = default;
};

/// The system's fonts, as fontconfig knows them. Reading its lists takes longer than the rest of a start, so make one
/// only when a font is missing.
class InstalledFonts {
public:
    /// `language` is that of the text, as in "zh_CN".
    explicit InstalledFonts(std::string_view language);
    ~InstalledFonts();
    InstalledFonts(const InstalledFonts&) = delete;
    InstalledFonts& operator=(const InstalledFonts&) = delete;

    /// The font most like Inter that has `character`.
    std::optional<FontFile> find(char32_t character, Weight weight) const;

private:
    struct Lists;

    std::unique_ptr<Lists> lists_;
};

}  // namespace engine
