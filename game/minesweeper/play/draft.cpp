#include "game/minesweeper/play/draft.hpp"

namespace mines {

Drafts::Drafts(Profile& profile) : study(profile, profile.loadStudy()), handBoard(profile, profile.loadHandBoard()) {}

}  // namespace mines
