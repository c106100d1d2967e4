#include "game/minesweeper/play/importer.hpp"

#include <utility>

namespace mines {

void Importer::start(common::Path path, NameEncoding encoding) {
    if (!isBusy()) {
        report_ = {};
        filesDone_ = files_ = 0;
        mine_ = false;
    }
    const auto progress = [this](const ImportReport& report) {
        constexpr int kMostUpdates = 200;
        files_ = report.files;
        filesDone_ = report.filesDone;
        if (report.filesDone % (1 + report.files / kMostUpdates) == 0) worker_.wake();
    };
    running_.push_back(
        worker_.ask([=, this, path = std::move(path), encoding = std::move(encoding)](const std::stop_token& stop) {
            return importGames({&path, 1}, profile_.folders().data, encoding, progress, stop);
        }));
}

void Importer::add(const ImportReport& more) {
    report_.files += more.files;
    report_.filesDone += more.filesDone;
    report_.imported.insert(report_.imported.end(), more.imported.begin(), more.imported.end());
    report_.duplicates.insert(report_.duplicates.end(), more.duplicates.begin(), more.duplicates.end());
    report_.failures.insert(report_.failures.end(), more.failures.begin(), more.failures.end());
    report_.otherFiles += more.otherFiles;
    report_.guessedNames += more.guessedNames;
    if (!more.problem.empty()) report_.problem = more.problem;
    if (mine_) markMine(more);
    for (const auto& [file, cause] : more.failures) log_(engine::concat("import: ", file, ": ", cause));
    log_(engine::concat("import: imported=", more.imported.size(), " duplicates=", more.duplicates.size(),
                        " failed=", more.failures.size()));
}

void Importer::stop() {
    for (auto& task : running_) task.stopEarly();
}

void Importer::update() {
    while (const auto report = isBusy() ? running_.front().take() : std::nullopt) {
        running_.pop_front();
        add(*report);
    }
}

void Importer::finishThinking() {
    worker_.drain();
    update();
}

void Importer::markMine(const ImportReport& report) {
    const ImportMark mark = mine_ ? ImportMark::Mine : ImportMark::NotMine;
    profile_.markImported(report.imported, mark);
    profile_.markImported(report.duplicates, mark);
}

void Importer::setMine(bool mine) {
    mine_ = mine;
    markMine(report_);
}

void Importer::undo() {
    profile_.markImported(std::exchange(report_.imported, {}), ImportMark::Removed);
}

}  // namespace mines
