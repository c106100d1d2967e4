#include "game/common/ui/spoken_controls.hpp"

#include "engine/core/overloaded.hpp"

namespace common {
namespace {

std::string spokenNameOf(Icon icon) {
    switch (icon) {
        case Icon::Play: return tr("Play the replay");
        case Icon::Pause: return tr("Pause");
        case Icon::StepBack: return tr("One move back");
        case Icon::StepForward: return tr("One move on");
        case Icon::Star: return tr("Give this game a star");
        case Icon::FullStar: return tr("Take this game's star away");
        default: return {};
    }
}

std::string spokenKey(const std::string& key) {
    return key.empty() ? "" : tr("key {key}", {{"key", key}});
}

std::string spokenStateOf(const MenuItem& item) {
    if (!item.spokenState.empty()) return item.spokenState;
    return std::visit(
        engine::Overloaded{
            [](const ActionControl& action) { return action.run ? spokenKey(action.key) : tr("not available"); },
            [](const RadioControl& radio) { return radio.chosen ? tr("chosen") : tr("not chosen"); },
            [](const ToggleControl& toggle) { return toggle.on ? tr("switched on") : tr("switched off"); },
            [](const ChoiceControl& choice) {
                return tr("{name}, choice {number} of {count}", {{"name", choice.names[choice.chosen]},
                                                                 {"number", choice.chosen + 1},
                                                                 {"count", choice.names.size()}});
            },
            [](const NumberControl& number) {
                return tr("{value}, in a range from {least} to {most}",
                          {{"value", number.value}, {"least", number.least}, {"most", number.most}});
            }},
        item.control);
}

}  // namespace

void mentionButton(engine::Transcript& transcript, const ButtonFace& face, ButtonState state) {
    const std::string name = face.label.empty() && face.icon ? spokenNameOf(*face.icon) : std::string(face.label);
    if (name.empty()) return;
    const bool isAvailable = state != ButtonState::Disabled;
    const engine::Passage passage(&transcript, isAvailable ? engine::Role::Button : engine::Role::Aside);
    transcript.mention(name);
    transcript.mention(isAvailable ? spokenKey(face.key) : tr("not available"));
}

void mentionItem(engine::Transcript& transcript, const MenuItem& item) {
    transcript.mention(item.label);
    transcript.mention(spokenStateOf(item));
    transcript.mention(item.detail);
}

void mentionPaging(engine::Transcript& transcript, const ListWindow& list) {
    if (list.pages() == 1) return;
    transcript.mention(tr("Page {number} of {count}.", {{"number", list.page()}, {"count", list.pages()}}));
    transcript.mention(list.page() < list.pages() ? tr("Page Down gives more.") : tr("Page Up goes back."));
}

}  // namespace common
