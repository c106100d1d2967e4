#include "tests/minesweeper/view/scene_fixture.hpp"
#include "tests/support/pages.hpp"

namespace mines {
namespace {

struct ProofFixture : SceneFixture {
    /// Follows the hints, in one game after another, until one shows that has several steps.
    void playToLongProof() {
        for (int turn = 0; turn < 5000; ++turn) {
            if (board().isOver()) key(SDLK_r);
            key(SDLK_h);
            think();
            if (scene->proof().hasSteps()) return;
            if (assistant().hint() && assistant().hint()->isGuess()) click(safeCells().at(0));
        }
        FAIL("no proof has several steps");
    }

    void checkWordsAreClear() {
        const Hint& hint = *scene->game().hint();
        const ProofLayout places = scene->proof().layout();
        std::vector<Cell> cells = hint.numbers;
        cells.push_back(hint.advice.cell);
        for (const auto& step : hint.proof) {
            for (const auto* some : {&step.mines, &step.safe, &step.shared, &hint.provenMines})
                cells.insert(cells.end(), some->begin(), some->end());
        }
        for (const Cell cell : cells)
            REQUIRE(places.box.intersection(viewport().areaOf(cell).intersection(viewport().window())).empty());
        REQUIRE(encloses(engine::Rect::of({}, shell().window()), places.box));
        if (hint.proof.size() <= 1)
            REQUIRE(places.box.intersection(viewport().boardArea().intersection(viewport().window())).empty());
        std::vector<engine::Rect> parts;
        parts.reserve(places.buttons.all.size() + places.rows.size());
        for (const auto& button : places.buttons.all) parts.push_back(button.area);
        for (const auto& row : places.rows) parts.push_back(row.area);
        engine::checkApart(parts, shell().window());
    }
};

}  // namespace

TEST_CASE_FIXTURE(ProofFixture, "proof panel: at every size its words cover no cell that they are about") {
    int overBoard = 0;
    for (const BoardSpec spec : {BoardSpec{9, 9, 17}, BoardSpec{16, 16, 55}, kExpert, BoardSpec{70, 40, 600}}) {
        launch(Setup{spec, {StartRule::Opening}, 7});
        for (int round = 0; round < 6; ++round) {
            if (round % 3 != 0) playToLongProof();
            while (!assistant().hint()) {
                key(board().isOver() ? SDLK_r : SDLK_h);
                think();
            }
            for (const engine::Size size : std::to_array<engine::Size>(
                     {{800, 480}, {480, 320}, {720, 1280}, {700, 700}, {1200, 720}, {3840, 2160}, {1920, 1080}})) {
                INFO(spec.mines, " mines at ", size.w, "x", size.h);
                send(engine::ResizeEvent{size});
                for (std::size_t step = 1; step < scene->proof().words().steps.size(); ++step) {
                    checkWordsAreClear();
                    key(SDLK_RIGHT);
                }
                checkWordsAreClear();
                if (size == kScreenSizes[0] && spec.width <= 30) checkFits(shell());
                overBoard += scene->proof().layout().box.intersection(viewport().boardArea()).empty() ? 0 : 1;
            }
            key(SDLK_h);
            think();
        }
    }
    CHECK(overBoard > 0);
}

TEST_CASE_FIXTURE(ProofFixture, "proof panel: keys, buttons and rows walk it, and no click on it reaches the board") {
    launch(Setup{kExpert, {StartRule::Opening}, 7});
    playToLongProof();
    const ProofPanel& proof = scene->proof();
    const unsigned revision = session().revision();
    const int last = static_cast<int>(proof.words().steps.size()) - 1;
    for (int step = 0; step <= last + 1; ++step) key(SDLK_RIGHT);
    CHECK(proof.step() == last);
    clickButton(Command::PreviousStep);
    CHECK(proof.step() == last - 1);
    REQUIRE_FALSE(proof.layout().isStrip);
    const ProofLayout::Row first = proof.layout().rows.at(0);
    clickAt(first.area.centre());
    CHECK(proof.step() == first.step);
    clickAt(proof.layout().title.centre());
    CHECK(session().revision() == revision);

    const Cell cell = assistant().hint()->advice.cell;
    clickButton(Command::OpenHinted);
    CHECK(board().isOpen(cell));
    CHECK_FALSE(proof.isShown());
}

}  // namespace mines
