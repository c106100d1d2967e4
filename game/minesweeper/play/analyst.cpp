#include "game/minesweeper/play/analyst.hpp"

namespace mines {

Analyst::Analyst(const engine::Callback<void()>& wake) : counter_(wake), searcher_(wake) {}

void Analyst::study(const Position& position) {
    if (position_ && position_->cells.size() != position.cells.size()) appraisal_.reset();
    position_ = std::make_shared<const Position>(position);
    dismissHint();
    lookAt(std::nullopt);
    appraising_ = counter_.ask([position = position_] {
        Counter counter;
        Appraisal appraisal{oddsOf(*position, counter)};
        if (appraisal.odds.status == CountStatus::Impossible) appraisal.clash = clashIn(*position);
        return appraisal;
    });
}

void Analyst::lookAt(std::optional<Cell> cell) {
    if (cell && isNumber(position_->cells[*cell])) cell.reset();
    if (std::exchange(cell_, cell) == cell) return;
    forecast_.reset();
    forecasting_ = {};
    if (cell) forecasting_ = searcher_.ask([position = position_, cell] { return forecastAt(*position, *cell); });
}

void Analyst::askBestMove(Cell near) {
    askHint([near](const Position& position) { return findEasiestCellToOpen(position, near); });
}

void Analyst::askWhy(Cell cell) {
    askHint([cell](const Position& position) {
        return isNumber(position.cells[cell]) ? std::nullopt : proofAt(position, cell);
    });
}

void Analyst::askHint(engine::Callback<std::optional<Hint>(const Position&)> find) {
    hinting_ = searcher_.ask([position = position_, find = std::move(find)] {
        Counter counter;
        return oddsOf(*position, counter).status == CountStatus::Impossible ? std::nullopt : find(*position);
    });
}

void Analyst::dismissHint() {
    hint_.reset();
    hinting_ = {};
}

void Analyst::update() {
    appraising_.takeInto(appraisal_);
    forecasting_.takeInto(forecast_);
    hinting_.takeInto(hint_);
}

void Analyst::finishThinking() {
    counter_.drain();
    searcher_.drain();
    update();
}

}  // namespace mines
