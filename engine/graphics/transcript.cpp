#include "engine/graphics/transcript.hpp"

#include <algorithm>
#include <array>

namespace engine {

void Transcript::add(Role role, std::string words) {
    if (!words.empty()) lines.push_back({role, std::move(words)});
}

void Transcript::mention(std::string_view words) {
    if (silences > 0 || words.empty()) return;
    if (!passage) return add(Role::Text, std::string(words));
    const bool repeatsLabel = !passage->empty() && passage->front() == words;
    if (!repeatsLabel) passage->emplace_back(words);
}

Passage::Passage(Transcript* transcript, Role role)
    : transcript_(transcript != nullptr && !transcript->passage ? transcript : nullptr), role_(role) {
    if (transcript_ != nullptr) transcript_->passage.emplace();
}

Passage::~Passage() {
    if (transcript_ == nullptr) return;
    std::string line;
    for (const std::string& piece : *transcript_->passage) {
        if (!line.empty()) line += endsInPause(line) ? " " : ", ";
        line += piece;
    }
    transcript_->passage.reset();
    transcript_->add(role_, std::move(line));
}

bool endsInPause(std::string_view words) {
    constexpr auto kSigns = std::to_array<std::string_view>({".", "!", "?", ":", "…", "。", "！", "？", "："});
    return std::ranges::any_of(kSigns, [&](std::string_view sign) { return words.ends_with(sign); });
}

}  // namespace engine
