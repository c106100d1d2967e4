#include "game/minesweeper/view/board/pad_repeat.hpp"

namespace mines {

void PadRepeat::note(const engine::Event& event, std::optional<Command> command, engine::Instant now) {
    constexpr engine::Millis kFirstRepeat{280};
    const auto* pad = std::get_if<engine::PadEvent>(&event);
    if (pad == nullptr) return;
    if (held_ && held_->button == pad->button) held_.reset();
    if (command && command <= Command::FarDown) held_ = {pad->button, *command, now + kFirstRepeat};
}

std::optional<Command> PadRepeat::poll(engine::Instant now) {
    constexpr engine::Millis kRepeat{70};
    if (!held_ || now < held_->repeatAt) return std::nullopt;
    held_->repeatAt = now + kRepeat;
    return held_->way;
}

}  // namespace mines
