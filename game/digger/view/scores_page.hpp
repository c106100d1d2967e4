#pragma once

#include "game/common/ui/menu_page.hpp"
#include "game/digger/profile/course.hpp"
#include "game/digger/profile/profile.hpp"

namespace digger {

/// A tab for each difficulty. They refer to `shown`.
std::vector<common::MenuItem> difficultyTabs(Difficulty& shown);

/// Those of the game's own stages, of the endless run, of `course` if it is a pack, and the old ones. It refers to
/// `profile`, and changes `shown` and `list`.
common::MenuPage scoresPage(const Profile& profile, const Course& course, Difficulty& shown, int& list);

}  // namespace digger
