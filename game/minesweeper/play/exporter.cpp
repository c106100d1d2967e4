#include "game/minesweeper/play/exporter.hpp"

#include "game/minesweeper/profile/library/backup.hpp"

namespace mines {
namespace {

common::Message messageAbout(const ExportReport& report, const common::Path& folder) {
    common::Message message = common::trnMessage("{n} replay is in {folder}", "{n} replays are in {folder}",
                                                 report.written + report.existing, {{"folder", folder.string()}});
    const auto add = [&](const common::Message& more) {
        message.english += ' ' + more.english;
        message.shown += '\n' + more.shown;
    };
    if (report.withoutReplay > 0)
        add(common::trnMessage("{n} game has no replay.", "{n} games have no replay.", report.withoutReplay));
    if (!report.failures.empty()) {
        add(common::trnMessage("{n} game was left out: {cause}", "{n} games were left out. The first: {cause}",
                               std::ssize(report.failures), {{"cause", report.failures[0].cause}}));
    }
    return message;
}

}  // namespace

Exporter::Exporter(Profile& profile, const Settings& settings, engine::Log log, engine::Callback<void()> wake)
    : file_(profile.libraryFile()), settings_(settings), log_(std::move(log)), worker_(std::move(wake)) {}

void Exporter::start(int games, engine::Callback<common::Message(const std::stop_token&)> work) {
    games_ = games;
    gamesDone_ = 0;
    running_ = worker_.ask([work = std::move(work)](const std::stop_token& stop) {
        try {
            return work(stop);
        } catch (const std::runtime_error& error) {
            return common::trMessage("That couldn't be finished: {cause}", {{"cause", error.what()}});
        }
    });
}

void Exporter::exportGames(std::vector<GameId> ids, const common::Path& parent, ReplayFormat format) {
    const auto progress = [this](const ExportReport& report) {
        gamesDone_ = report.gamesDone();
        worker_.wake();
    };
    const int games = static_cast<int>(ids.size());
    const ExportRequest request{parent / "minesweeper-games", format, settings_.player};
    start(games, [=, this, ids = std::move(ids)](const std::stop_token& stop) {
        return messageAbout(mines::exportGames(file_, ids, request, progress, stop), request.folder);
    });
}

void Exporter::backUp(const common::Path& folder) {
    start(0, [this, folder](const std::stop_token&) {
        const std::string name = "minesweeper-" + notationOf(today());
        common::Path file = folder / engine::concat(name, kBackupEnding);
        for (int copy = 2; exists(file); ++copy) file = folder / engine::concat(name, '-', copy, kBackupEnding);
        return common::trnMessage("{n} game is backed up in {file}", "{n} games are backed up in {file}",
                                  writeBackup(file_, file), {{"file", file.string()}});
    });
}

void Exporter::update() {
    const auto message = running_.take();
    if (!message) return;
    outcome_ = message->shown;
    log_("export: " + message->english);
}

void Exporter::finishThinking() {
    worker_.drain();
    update();
}

std::string Exporter::status() const {
    if (!isBusy()) return outcome_;
    if (games_ == 0) return common::tr("Writing…");
    return common::trn("{done} of {n} game written", "{done} of {n} games written", games_,
                       {{"done", gamesDone_.load()}});
}

}  // namespace mines
