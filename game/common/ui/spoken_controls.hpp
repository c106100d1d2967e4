#pragma once

#include "game/common/ui/list_window.hpp"

// What a control is and how it stands, for those who can't see it.
namespace common {

void mentionButton(engine::Transcript& transcript, const ButtonFace& face, ButtonState state);
/// Without what its picture shows.
void mentionItem(engine::Transcript& transcript, const MenuItem& item);
/// Which page of a list is in view, if it has several.
void mentionPaging(engine::Transcript& transcript, const ListWindow& list);

}  // namespace common
