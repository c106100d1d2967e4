#include "game/common/ui/menu_item.hpp"

namespace common {

MenuItem buttonItem(std::string label, engine::Callback<void()> run, bool available) {
    return {std::move(label), "", ActionControl{available ? std::move(run) : nullptr}, ItemShape::Button};
}

MenuItem mainItem(std::string label, engine::Callback<void()> run, bool available) {
    return {std::move(label), "", ActionControl{available ? std::move(run) : nullptr}, ItemShape::MainButton};
}

MenuItem paintedItem(std::string label, engine::Callback<void()> run, Painter picture) {
    return {std::move(label), "", ActionControl{std::move(run)}, ItemShape::Painted, std::move(picture)};
}

MenuItem commandItem(const ButtonFace& face, engine::Callback<void()> run, bool available) {
    return {std::string(face.label), "", ActionControl{available ? std::move(run) : nullptr, face.key},
            ItemShape::Button};
}

MenuItem asCard(MenuItem item, std::string detail, Painter picture) {
    return {std::move(item.label), std::move(detail), std::move(item.control), ItemShape::Card, std::move(picture)};
}

}  // namespace common
