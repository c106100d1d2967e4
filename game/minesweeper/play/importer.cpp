#include "game/minesweeper/play/importer.hpp"

#include <utility>

#include "game/common/program.hpp"
#include "game/minesweeper/profile/library/marks.hpp"

namespace mines {

Importer::Importer(Profile& profile, engine::Log log, engine::Callback<void()> wake)
    : profile_(profile), file_(profile.libraryFile()), log_(std::move(log)), worker_(std::move(wake)) {}

void Importer::start(common::Path path, NameEncoding encoding) {
    if (!isBusy()) {
        report_ = {};
        filesDone_ = files_ = 0;
        mine_ = false;
        id_ = common::freshSeed();
    }
    const auto progress = [this](const ImportReport& report) {
        constexpr int kMostUpdates = 200;
        files_ = report.files;
        filesDone_ = report.filesDone;
        if (report.filesDone % (1 + report.files / kMostUpdates) == 0) worker_.wake();
    };
    const ImportRequest request{.paths = {std::move(path)}, .encoding = std::move(encoding), .id = id_};
    running_.push_back(
        worker_.ask([=, this](const std::stop_token& stop) { return importGames(file_, request, progress, stop); }));
}

void Importer::add(const ImportReport& more) {
    report_.add(more);
    if (mine_) markMine(more);
    for (const auto& [file, cause] : more.failures) log_(engine::concat("import: ", file, ": ", cause));
    log_(engine::concat("import: imported=", more.imported, " duplicates=", more.duplicates,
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
    profile_.library().change(
        [ids = report.notMine, mine = mine_](Database& database) { mines::setMine(database, ids, mine); });
}

void Importer::setMine(bool mine) {
    mine_ = mine;
    markMine(report_);
}

void Importer::undo() {
    mine_ = false;
    report_.imported = 0;
    report_.puzzles = 0;
    report_.notMine.clear();
    profile_.library().change([id = id_, earlier = std::exchange(report_.earlier, {})](Database& database) {
        undoImport(database, id, earlier);
    });
}

}  // namespace mines
