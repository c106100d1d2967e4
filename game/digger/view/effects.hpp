#pragma once

#include "game/digger/view/map_renderer.hpp"

namespace digger {

/// Sparks and rising words. They never change the game.
class Effects {
public:
    void onBite(const Bite& bite, const Stage& stage);
    void step();
    bool isRunning() const { return !bursts_.empty(); }
    void draw(engine::Canvas& canvas, const common::Style& style, const Camera& camera) const;

private:
    struct Burst {
        Cell cell;
        engine::Color color;
        std::string words;
        int age = 0;  ///< in steps
    };

    std::vector<Burst> bursts_;
};

}  // namespace digger
