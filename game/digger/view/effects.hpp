#pragma once

#include "game/digger/view/map_renderer.hpp"

namespace digger {

/// Sparks and rising words. They never change the game.
class Effects {
public:
    void onBite(const Bite& bite, const Stage& stage);
    void celebrate() { confettiAge_ = 0; }
    void loseLife(const Stage& stage);
    void step();
    bool isRunning() const { return !bursts_.empty() || confettiAge_; }
    void draw(engine::Canvas& canvas, const common::Style& style, const Camera& camera) const;

private:
    struct Burst {
        Cell cell;
        engine::Color color;
        std::vector<std::string> words;
        int age = 0;  ///< in steps
    };

    std::vector<Burst> bursts_;
    std::optional<int> confettiAge_;
    std::optional<int> lostLifeAge_;
};

}  // namespace digger
