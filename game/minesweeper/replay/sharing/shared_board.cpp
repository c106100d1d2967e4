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

/// "1:07.42", or "8.41 s" with the sign and the unit of any of our languages. Nothing for any other word.
std::optional<engine::Millis> timeIn(std::string_view word, std::string_view after) {
    constexpr std::size_t kLongest = 12;
    const std::size_t sign = word.find_first_of(".,");
    if (word.size() > kLongest || sign == 0 || sign == std::string_view::npos || word.size() != sign + 3)
        return std::nullopt;
    const auto parts = engine::split(word.substr(0, sign), ':');
    for (const std::string_view space : {" ", "\u00a0", "\u202f"}) {
        if (after.starts_with(space)) after.remove_prefix(space.size());
    }
    const auto isUnit = [&](std::string_view unit) {
        return after.starts_with(unit) && (after.size() == unit.size() || !isLetterOrDigit(after[unit.size()]));
    };
    if (parts.size() > 3 || (parts.size() == 1 && !isUnit("s") && !isUnit("с") && !isUnit("秒"))) return std::nullopt;
    const auto numberOf = [](std::string_view digits) {
        std::int64_t number = -1;
        const bool isWhole =
            std::from_chars(digits.data(), digits.data() + digits.size(), number).ptr == digits.data() + digits.size();
        return isWhole ? number : -1;
    };
    std::int64_t seconds = 0;
    for (const std::string_view part : parts) {
        if (numberOf(part) < 0) return std::nullopt;
        seconds = 60 * seconds + numberOf(part);
    }
    const std::int64_t hundredths = numberOf(word.substr(sign + 1));
    return hundredths < 0 ? std::nullopt : std::optional(engine::Millis{1000 * seconds + 10 * hundredths});
}

/// The last time before the code, on the same line. `text` is in lower case.
std::optional<engine::Millis> timeBefore(std::string_view symbols, std::string_view text) {
    const std::size_t code = text.find(symbols.substr(0, kCodeGroupLength));
    if (code == std::string_view::npos) return std::nullopt;
    std::string_view line = engine::linesOf(text.substr(0, code + 1)).back();
    line.remove_suffix(1);
    std::optional<engine::Millis> last;
    for (const std::string_view word : runsIn(line, ".,:")) {
        const std::string_view after = line.substr(word.data() + word.size() - line.data());
        if (const auto time = timeIn(word, after)) last = time;
    }
    return last;
}

SharedBoard playable(Minefield field) {
    if (const auto problem = field.spec().problem()) throw std::invalid_argument(*problem);
    return sharedBoardOf(std::move(field));
}

}  // namespace

SharedBoard sharedBoardOf(const Game& game) {
    SharedBoard shared{SharedBoard::Source::Dealt, game.log().setup, *game.log().field, game.safeStart()};
    shared.setup.rules = shared.setup.rules.playable();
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
        if (!problem) {
            SharedBoard board = readCode(symbols);
            board.timeToBeat = timeBefore(symbols, text);
            return board;
        }
        if (looksMeant && !complaint) complaint = std::move(problem);
    }
    if (auto field = findPttCode(text)) return playable(std::move(*field));
    if (auto field = readHexMbf(words)) return playable(std::move(*field));
    if (complaint) throw std::invalid_argument(*complaint);
    return std::nullopt;
}

}  // namespace mines
