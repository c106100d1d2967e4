#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/graphics/frame.hpp"
#include "engine/graphics/polygon.hpp"
#include "engine/graphics/sprite_sheet.hpp"
#include "engine/graphics/texture_atlas.hpp"
#include "engine/graphics/transcript.hpp"

namespace engine {

class PictureCache;

/// What scenes draw on. It only records a frame, so the same code serves the GPU and the software path.
class Canvas {
public:
    /// Empties `frame` and records into it.
    Canvas(Frame& frame, PictureCache& pictures);

    Rect bounds() const { return Rect::of({}, frame_.size); }
    PictureCache& pictures() { return pictures_; }

    void setBackground(Color color) { frame_.background = color; }
    /// By how many percent text is set larger than it asks to be, as far as its box has room.
    int textGrowth() const { return textGrowth_; }
    void setTextGrowth(int percent) { textGrowth_ = percent; }

    /// Confines later drawing to `area`, until unclip().
    void clip(Rect area) { clip_ = area.intersection(bounds()); }
    void unclip() { clip_ = bounds(); }

    void fill(Rect area, Color color);
    void fillRounded(Rect area, int radius, Color color);
    /// The line lies inside `area`.
    void outline(Rect area, int radius, int thickness, Color color);
    void polygon(const PolygonShape& shape, Point at, Color color);
    void picture(Region region, Point at, Color tint = kWhite);
    /// `square` sets the size at which the sheet is rasterised.
    void sprite(const SpriteSheet& sheet, int index, Rect square, Color tint = kWhite);

    /// The texts that didn't fit, and were drawn with an ellipsis. Tests make sure that there are none.
    const std::vector<std::string>& cutTexts() const { return cutTexts_; }
    void noteCutText(std::string_view text);

    /// From now on the frame is put into words too, unless that is null.
    void transcribeTo(Transcript* transcript) { transcript_ = transcript; }
    /// Null unless the frame is to be spoken.
    Transcript* transcript() const { return transcript_; }
    /// As if these words were drawn.
    void mention(std::string_view words) const {
        if (transcript_ != nullptr) transcript_->mention(words);
    }

private:
    void add(const Quad& quad);
    void corners(Rect area, int radius, int thickness, Color color);

    Frame& frame_;
    PictureCache& pictures_;
    Rect clip_;
    int textGrowth_ = 0;
    std::vector<std::string> cutTexts_;
    Transcript* transcript_ = nullptr;
};

}  // namespace engine
