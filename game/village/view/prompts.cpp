#include "game/village/view/prompts.hpp"

#include "game/village/view/wording.hpp"

namespace village {

std::string Prompts::text() const {
    switch (shown_) {
        case Tip::Goal:
            return tr("The last village standing wins. Grow yours, raise an army, and wear the others down.");
        case Tip::Build: return tr("First grow: click the farm, sawmill or mine to upgrade it.");
        case Tip::Train: return tr("Under Train you hire troops. They defend you only while they are at home.");
        case Tip::EndTurn:
            return tr("When you have spent enough, end your turn. Until then, Undo takes any order back.");
        case Tip::Camps:
            return tr("Click a camp, with its tents, to raid it. The forecast says whether you would win.");
        case Tip::Outposts: return tr("An outpost's tower produces for whoever took it last. Rivals will come for it.");
        case Tip::Mix:
            return tr("Keep plots for a stable and a workshop. Riders win battles, and catapults wreck villages.");
        default: return tr("An army with three times a village's defence does great damage. So keep a guard at home.");
    }
}

void Prompts::turn(int step) {
    do {
        shown_ = std::clamp(static_cast<Tip>(static_cast<int>(shown_) + step), Tip::Goal, Tip::Done);
    } while (map_ == MapKind::Ring && (shown_ == Tip::Camps || shown_ == Tip::Outposts));
}

void Prompts::notice(const Order& order) {
    const bool built = std::holds_alternative<Build>(order) || std::holds_alternative<Upgrade>(order);
    const bool trained = std::holds_alternative<Train>(order) || std::holds_alternative<KeepTraining>(order);
    const bool ended = std::holds_alternative<EndTurn>(order);
    const bool sent = std::holds_alternative<Send>(order);
    // In the order of Tip.
    const std::array followed{!ended, built, trained, ended, sent, sent, std::holds_alternative<Build>(order),
                              sent,   false};
    if (followed.at(static_cast<std::size_t>(shown_)) || (ended && shown_ == shownAsTurnBegan_)) turn(1);
    if (ended) shownAsTurnBegan_ = shown_;
}

}  // namespace village
