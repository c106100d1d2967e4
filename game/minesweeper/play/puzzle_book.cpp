#include "game/minesweeper/play/puzzle_book.hpp"

#include <functional>

#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/puzzle/code.hpp"
#include "game/minesweeper/puzzle/formats/levels.hpp"

namespace mines {

OpenedPuzzle openedAt(puzzles::Place place) {
    return {std::make_shared<const puzzles::Puzzle>(puzzleAt(place)), place};
}

std::vector<puzzles::Place> allPlaces() {
    std::vector<puzzles::Place> places;
    for (const auto& chapter : puzzles::kChapterNames) {
        for (int number = 0; number < puzzles::kPuzzlesInAChapter; ++number) places.push_back({chapter.value, number});
    }
    return places;
}

std::string PuzzleBook::keyOf(puzzles::Place place) {
    return engine::concat(nameOf(puzzles::kChapterNames, place.chapter), ' ', place.number + 1);
}

std::string PuzzleBook::keyOf(const OpenedPuzzle& opened) {
    if (opened.place) return keyOf(*opened.place);
    const puzzles::Puzzle& puzzle = *opened.puzzle;
    if (puzzle.recipe) return codeOf(*puzzle.recipe);
    return engine::concat("level ", puzzle.source.size(), ' ', common::checksum(puzzle.source));
}

std::optional<puzzles::Place> PuzzleBook::placeBy(std::string_view key) {
    for (const puzzles::Place place : allPlaces()) {
        if (keyOf(place) == key) return place;
    }
    return std::nullopt;
}

/// Nothing for one that was damaged, or that a later release wrote.
std::optional<OpenedPuzzle> PuzzleBook::reopen(const KeptPuzzle& kept) try {
    std::vector<puzzles::Puzzle> read = puzzles::readPuzzles(kept.source);
    if (read.empty()) return std::nullopt;
    return OpenedPuzzle{std::make_shared<const puzzles::Puzzle>(std::move(read[0])), placeBy(kept.key)};
} catch (const std::invalid_argument&) {
    return std::nullopt;
}

PuzzleBook::PuzzleBook(Librarian& library) : library_(library) {
    reload();
}

void PuzzleBook::reload() {
    auto loading = library_.ask(listPuzzles);
    library_.wait();
    const auto wasPlayed = [this](const KeptPuzzle& kept) { return std::ranges::count(playedKeys_, kept.key) > 0; };
    std::erase_if(kept_, std::not_fn(wasPlayed));
    std::vector<KeptPuzzle> stored = loading.take().value();
    for (KeptPuzzle& each : stored) {
        if (!wasPlayed(each)) {
            kept_.push_back(std::move(each));
        } else if (const auto ours = std::ranges::find(kept_, each.key, &KeptPuzzle::key);
                   ours->standing < each.standing) {
            ours->standing = each.standing;
        }
    }
}

PuzzleAttempt PuzzleBook::attemptAt(OpenedPuzzle opened) const {
    const auto kept = std::ranges::find(kept_, keyOf(opened), &KeptPuzzle::key);
    if (kept == kept_.end() || !kept->isUnderWay) return PuzzleAttempt(std::move(opened));
    if (kept->source != opened.puzzle->source) opened = reopen(*kept).value_or(opened);  // begun in another release
    return PuzzleAttempt(std::move(opened), kept->state);
}

void PuzzleBook::keep(const PuzzleAttempt& attempt) {
    KeptPuzzle kept{keyOf(attempt.opened()), attempt.puzzle().source, attempt.encoded(),
                    PuzzleStanding::Begun,   !attempt.isSolved(),     dateNow()};
    if (attempt.isSolved()) kept.standing = attempt.deservesStar() ? PuzzleStanding::Starred : PuzzleStanding::Solved;
    kept.standing = std::max(kept.standing, standingBy(kept.key).value_or(PuzzleStanding::Begun));
    library_.change([kept](Database& database) { putPuzzle(database, kept); });
    if (std::ranges::count(playedKeys_, kept.key) == 0) playedKeys_.push_back(kept.key);
    std::erase_if(kept_, [&](const KeptPuzzle& each) { return each.key == kept.key; });
    kept_.insert(kept_.begin(), std::move(kept));
}

std::optional<PuzzleStanding> PuzzleBook::standingBy(const std::string& key) const {
    const auto kept = std::ranges::find(kept_, key, &KeptPuzzle::key);
    return kept == kept_.end() ? std::nullopt : std::optional(kept->standing);
}

int PuzzleBook::solvedInChapters(const std::vector<KeptPuzzle>& kept) {
    return static_cast<int>(std::ranges::count_if(
        kept, [](const KeptPuzzle& each) { return each.standing > PuzzleStanding::Begun && placeBy(each.key); }));
}

std::vector<OpenedPuzzle> PuzzleBook::unfinished() const {
    std::vector<OpenedPuzzle> all;
    for (const KeptPuzzle& kept : kept_) {
        if (auto opened = kept.isUnderWay ? reopen(kept) : std::nullopt) all.push_back(std::move(*opened));
    }
    return all;
}

std::optional<puzzles::Recipe> PuzzleBook::lastRecipe() const try {
    for (const KeptPuzzle& kept : kept_) {
        if (auto recipe = puzzles::findPuzzleCode(kept.key)) return recipe;
    }
    return std::nullopt;
} catch (const std::invalid_argument&) {
    return std::nullopt;
}

std::optional<puzzles::Place> PuzzleBook::nextPlace() const {
    std::vector<puzzles::Place> places = allPlaces();
    for (const KeptPuzzle& kept : kept_) {
        const auto latest = placeBy(kept.key);
        if (!latest) continue;
        std::ranges::rotate(places, std::ranges::find(places, *latest));
        break;
    }
    const auto next = std::ranges::find_if(
        places, [this](puzzles::Place place) { return standingAt(place) <= PuzzleStanding::Begun; });
    return next == places.end() ? std::nullopt : std::optional(*next);
}

}  // namespace mines
