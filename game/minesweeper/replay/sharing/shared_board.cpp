#include "game/minesweeper/replay/sharing/shared_board.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "engine/core/strings.hpp"
#include "game/minesweeper/replay/formats/recording.hpp"
#include "game/minesweeper/replay/sharing/board_code.hpp"
#include "game/minesweeper/replay/sharing/ptt.hpp"
#include "game/minesweeper/solver/dealing/no_guess.hpp"

namespace mines {
namespace {

bool isLetterOrDigit(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
}

/// The runs of letters, digits and `glue`.
std::vector<std::string_view> runsIn(std::string_view text, std::string_view glue = {}) {
    std::vector<std::string_view> runs;
    for (std::size_t first = 0, end = 0; first < text.size(); first = end + 1) {
        end = first;
        while (end < text.size() && (isLetterOrDigit(text[end]) || glue.find(text[end]) != std::string_view::npos))
            ++end;
        if (end > first) runs.push_back(text.substr(first, end - first));
    }
    return runs;
}

std::string gluedTogether(std::span<const std::string_view> words) {
    std::string all;
    for (const std::string_view word : words) all += word;
    return all;
}

std::optional<Minefield> readHexMbf(std::span<const std::string_view> words) {
    constexpr std::size_t kShortest = 6;
    std::string bytes;
    for (std::string_view word : words) {
        if (word.starts_with("0x")) word.remove_prefix(2);
        if (word.size() % 2 != 0 || word.find_first_not_of("0123456789abcdef") != std::string_view::npos)
            return std::nullopt;
        for (; !word.empty(); word.remove_prefix(2)) {
            int byte = 0;
            std::from_chars(word.data(), word.data() + 2, byte, 16);
            bytes += static_cast<char>(byte);
        }
    }
    if (bytes.size() < kShortest) return std::nullopt;
    try {
        return interpret(readMbf(bytes), ReplayFormat::Mbf).log.field;
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(engine::concat("read as MBF in hex, ", error.what()));
    }
}

struct CodeCandidate {
    std::string symbols;
    bool looksMeant = false;  ///< so that its fault is worth telling
};

/// The whole message however it is spaced, whatever is joined by hyphens, and words of five letters in a row.
std::vector<CodeCandidate> codeCandidatesIn(std::string_view text, std::span<const std::string_view> words) {
    constexpr std::size_t kGroups = kShortCodeLength / kCodeGroupLength;
    const auto isAboutAGroup = [](std::string_view word) {
        return std::abs(std::ssize(word) - std::ptrdiff_t{kCodeGroupLength}) <= 1;
    };
    const auto hasDigit = [](std::string_view symbols) {
        return symbols.find_first_of("0123456789") != std::string_view::npos;
    };
    const std::string all = gluedTogether(words);
    const bool aboutShort = std::abs(std::ssize(all) - std::ptrdiff_t{kShortCodeLength}) <= 2;
    std::vector<CodeCandidate> found{{all, aboutShort && hasDigit(all) && words.size() <= kGroups}};
    for (const std::string_view run : runsIn(text, "-")) {
        const auto groups = runsIn(run);
        const std::string symbols = gluedTogether(groups);
        const bool grouped = std::ranges::count_if(groups, isAboutAGroup) >= 3;
        if (grouped || symbols.size() >= kShortCodeLength) found.push_back({symbols, grouped && hasDigit(symbols)});
    }
    for (std::size_t first = 0, end = 0; first < words.size(); first = end + 1) {
        end = first;
        while (end < words.size() && words[end].size() == kCodeGroupLength) ++end;
        const auto groups = words.subspan(first, end - first);
        if (groups.size() > kGroups) found.push_back({gluedTogether(groups)});
        for (const std::size_t count : {kGroups, kGroups + 2}) {
            for (std::size_t from = 0; from + count <= groups.size(); ++from)
                found.push_back({gluedTogether(groups.subspan(from, count))});
        }
    }
    return found;
}

SharedBoard playable(Minefield field) {
    if (const auto problem = field.spec().problem()) throw std::invalid_argument(*problem);
    return sharedBoardOf(std::move(field));
}

}  // namespace

SharedBoard sharedBoardOf(const Game& game) {
    SharedBoard shared{SharedBoard::Source::Dealt, game.log().setup, *game.log().field, game.safeStart()};
    if (shared.setup.board.problem() || dealMines(shared.setup, shared.start.value_or(Cell{})) != shared.field) {
        shared.source = SharedBoard::Source::Mines;
        shared.setup.seed = 0;
    }
    return shared;
}

SharedBoard sharedBoardOf(Minefield field) {
    const Setup setup{field.spec()};
    return {SharedBoard::Source::MinesOnly, setup, std::move(field)};
}

Cell safeStartOn(const Minefield& field) {
    const Cell middle = engine::Rect::of({}, field.size()).centre();
    const auto rank = [&](Cell cell) {
        return std::tuple(field.isMine(cell), field.number(cell), squaredDistance(cell, middle));
    };
    Cell best;
    forEachPoint(field.size(), [&](Cell cell) {
        if (rank(cell) < rank(best)) best = cell;
    });
    return best;
}

std::optional<SharedBoard> findBoardIn(std::string_view message) {
    if (message.size() > kLongestMessage) throw std::invalid_argument("the text is longer than 1 MiB");
    const std::string text = engine::lowerCase(message);
    const auto words = runsIn(text);
    std::optional<std::string> complaint;
    for (const auto& [symbols, looksMeant] : codeCandidatesIn(text, words)) {
        auto problem = problemWithCode(symbols);
        if (!problem) return readCode(symbols);
        if (looksMeant && !complaint) complaint = std::move(problem);
    }
    if (auto field = findPttCode(text)) return playable(std::move(*field));
    if (auto field = readHexMbf(words)) return playable(std::move(*field));
    if (complaint) throw std::invalid_argument(*complaint);
    return std::nullopt;
}

}  // namespace mines
