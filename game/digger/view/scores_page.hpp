#pragma once

#include "game/common/ui/page.hpp"
#include "game/digger/profile/course.hpp"
#include "game/digger/profile/profile.hpp"

namespace digger {

/// A tab for each difficulty. They refer to `shown`.
std::vector<common::MenuItem> difficultyTabs(Difficulty& shown);

/// Those of the game's own stages, of the endless run, of `course` if it is a pack, and the old ones.
class ScoresPage final : public common::Page {
public:
    ScoresPage(const Profile& profile, const Course& course, Difficulty shown)
        : profile_(profile), course_(course), shown_(shown), list_(course.kind == Course::Kind::Endless ? 1 : 0) {}
    void layOut(common::PageLayout& page) override;

private:
    const Profile& profile_;
    const Course& course_;
    Difficulty shown_;
    int list_;
};

}  // namespace digger
