#include "game/minesweeper/play/importer.hpp"

#include <utility>

namespace mines {

void Importer::start(common::Path path, NameEncoding encoding) {
    if (running_++ == 0) {
        report_ = {};
        filesDone_ = files_ = 0;
        mine_ = false;
    }
    worker_.post([this, path = std::move(path), encoding = std::move(encoding), stop = stopping_.get_token()] {
        const auto progress = [this](const ImportReport& report) {
            constexpr int kMostUpdates = 200;
            if (report.filesDone % (1 + report.files / kMostUpdates) != 0) return;
            worker_.reply([this, done = report.filesDone, all = report.files] {
                filesDone_ = done;
                files_ = all;
                changed_ = true;
            });
        };
        worker_.reply([this, report = importGames({&path, 1}, profile_.folders().data, encoding, progress, stop)] {
            add(report);
        });
    });
}

void Importer::add(const ImportReport& more) {
    --running_;
    changed_ = true;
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
    std::exchange(stopping_, {}).request_stop();
}

bool Importer::update() {
    worker_.deliver();
    return std::exchange(changed_, false);
}

void Importer::finishThinking() {
    worker_.drain();
    worker_.deliver();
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
    profile_.interrupt(common::tr("The games are removed. Importing their files again brings them back."));
}

}  // namespace mines
