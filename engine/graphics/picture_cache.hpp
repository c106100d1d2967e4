#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "engine/graphics/font.hpp"
#include "engine/graphics/polygon.hpp"
#include "engine/graphics/sprite_sheet.hpp"
#include "engine/graphics/texture_atlas.hpp"

namespace engine {

/// Puts sprites, words and shapes into the atlas when they are first drawn, at the exact size asked for.
class PictureCache {
public:
    struct WordPicture {
        Region region;
        Point offset;  ///< from the pen, which stands half-way up a capital letter
    };

    explicit PictureCache(int atlasSide = TextureAtlas::kMaxSide);
    ~PictureCache();
    PictureCache(const PictureCache&) = delete;
    PictureCache& operator=(const PictureCache&) = delete;

    Region sprite(const SpriteSheet& sheet, int index, int side);
    /// A white ring; a disc if `thickness` is its radius.
    Region ring(int radius, int thickness);
    Region polygon(const PolygonShape& shape);
    WordPicture word(std::string_view text, FontStyle style);
    int wordWidth(std::string_view text, FontStyle style);

    /// Forgets everything: all regions become invalid.
    void clear();
    TextureAtlas& atlas() { return atlas_; }
    Font& font() { return font_; }

private:
    struct Word {
        int width = 0;
        std::optional<WordPicture> picture;  ///< words that are only measured take no room in the atlas
    };
    struct Typeface {
        int capHeight = 0;
        std::map<std::string, Word, std::less<>> words;
    };

    Typeface& typeface(FontStyle style);
    Word& measured(std::string_view text, FontStyle style);

    TextureAtlas atlas_;
    Font font_;
    std::map<std::pair<std::size_t, int>, std::vector<Region>> sheets_;
    std::map<std::pair<int, int>, Region> rings_;
    std::map<std::vector<int>, Region> polygons_;
    std::map<std::pair<int, Weight>, Typeface> typefaces_;
};

}  // namespace engine
