#pragma once

#include "game/common/ui/picture_pages.hpp"

namespace digger {

std::vector<common::PictureTopic> helpTopics();

}  // namespace digger
