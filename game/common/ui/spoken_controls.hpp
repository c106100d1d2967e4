#pragma once

#include "game/common/ui/menu_item.hpp"

// What a control is and how it stands, for those who can't see it.
namespace common {

void mentionButton(engine::Transcript& transcript, const ButtonFace& face, ButtonState state);
/// Without what its picture shows.
void mentionItem(engine::Transcript& transcript, const MenuItem& item);

}  // namespace common
