#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/replay/sharing/board_code.hpp"
#include "game/minesweeper/replay/sharing/ptt.hpp"
#include "game/minesweeper/view/screens/replay/replay_screen.hpp"
#include "tests/minesweeper/view/scene_fixture.hpp"
#include "tests/support/pages.hpp"

namespace mines {
namespace {

struct SharingFixture : SceneFixture {
    void startOn(const SharedBoard& shared) { launch({}, Document{shared}); }
    Cell ring() const { return session().game().knownStart().value(); }
    void pasteText(const std::string& text) {
        clipboard = text;
        key(SDLK_v, Modifier::Control);
    }
    void chooseInFront(const std::string& label) {
        wait(1s);
        for (const auto& row : shell().menu().page().rows) {
            if (row.item.label.starts_with(label)) return clickAt(row.area.centre());
        }
        FAIL("no item ", label);
    }
    DailyResults dailies() {
        auto loading = profile->library().loadDailies();
        flush();
        return loading.take().value();
    }
    ReplayScreen& viewerInFront() { return dynamic_cast<ReplayScreen&>(*shell().front()); }
    void winSlowly() {
        wait(5s);
        win();
        wait(2s);
    }
    void checkFitsEverywhere() {
        for (const engine::Size size : kScreenSizes) {
            send(engine::ResizeEvent{size});
            checkFits(shell());
        }
        send(engine::ResizeEvent{{800, 480}});
    }

    const Daily monday{Day{std::chrono::year{2024} / 1 / 1}, kBeginner};
};

TEST_CASE_FIXTURE(SharingFixture, "a shared line has the time to beat, and a friend who pastes it gets the board") {
    click(kFirst);
    winSlowly();
    const Minefield field = *board().field();
    key(SDLK_c, Modifier::Control);
    CHECK(contains(clipboard, "Beat 5.00 s"));
    CHECK(shell().menu().page().title == "Share");
    const std::string line = clipboard;
    choose("Copy as a PTT code");
    CHECK(clipboard.starts_with("b=1&m="));
    checkFitsEverywhere();
    reach = engine::ClipboardReach::OnlyUs;
    choose("Copy the message");
    checkFitsEverywhere();

    SharingFixture other;
    other.pasteText("Hi!\n" + line.substr(line.find("on this")) + "\nGood luck");
    CHECK(other.board().field() == field);
    CHECK(other.ring() == kFirst);
    CHECK(other.board().setup() == board().setup());
    other.click(kFirst);
    other.winSlowly();
    CHECK(other.tally().ranked.wins == 1);
    CHECK(other.tally().best.empty());
    CHECK(other.words().detail == "A board from someone else can't set a best time.");

    pasteText(line);
    CHECK(session().isPractice());
    wait(1s);
    click(kFirst);
    winSlowly();
    CHECK(tally().practice.wins == 1);
}

TEST_CASE_FIXTURE(SharingFixture, "a board from someone else sets no record after a quit either") {
    startOn(findBoardIn("080MG-00000-00002-2DMJ5").value());
    click(mineCells().at(0), MouseButton::Right);
    launch({});
    key(SDLK_p);
    click(ring());
    winSlowly();
    CHECK(tally().ranked.wins == 1);
    CHECK(tally().best.empty());
    CHECK_FALSE(tally().records.speed);
}

TEST_CASE_FIXTURE(SharingFixture, "a board that was looked into under a PTT code is practice") {
    const SharedBoard daily = dailyBoardOf(monday);
    const auto lookIntoIt = [&] {
        pasteText(pttCodeOf(board().field().value()));
        REQUIRE(session().isPractice());
        click(ring());
        click(mineCells().at(0));
        wait(2s);
    };
    SUBCASE("the daily board") {
        startOn(daily);
        lookIntoIt();
        pasteText(codeOf(daily));
        click(ring());
    }
    SUBCASE("the game in play") {
        click(kFirst);
        key(SDLK_c, Modifier::Control);
        const std::string code = pttCodeOf(board().field().value());
        key(SDLK_2);
        pasteText(code);
        click(ring());
        click(mineCells().at(0));
        wait(2s);
        key(SDLK_1);
        REQUIRE(board().phase() == Phase::Playing);
        flush();
        CHECK(tally().ranked.givenUp == 1);
    }
    flush();
    CHECK(session().isPractice());
    winSlowly();
    CHECK(tally().practice.wins == 1);
    CHECK(tally().best.empty());
    for (const auto& [day, result] : dailies()) CHECK(result.ending != DailyResult::Ending::Won);
}

TEST_CASE_FIXTURE(SharingFixture, "a game that is restarted is given up, until it is brought back") {
    click(kFirst);
    key(SDLK_r);
    CHECK(tally().ranked.givenUp == 0);
    click({0, 0}, MouseButton::Right);
    CHECK(tally().ranked.givenUp == 1);
    CHECK(tally().ranked.games == 0);
    undo();
    undo();
    REQUIRE(board().phase() == Phase::Playing);
    CHECK(tally().ranked.givenUp == 0);
}

TEST_CASE_FIXTURE(SharingFixture, "the menu exports, backs up and removes games, and brings them back") {
    click(kFirst);
    winSlowly();
    const auto pick = [&](const std::string& label) {
        flush();
        checkFitsEverywhere();
        chooseInFront(label);
    };
    key(SDLK_ESCAPE);
    for (const char* label : {"Your games", "Replays", "Manage", "Export 1 game", "Save in this folder"}) pick(label);
    app->exporter().finishThinking();
    const common::Path exported = *std::filesystem::directory_iterator(home.root / "minesweeper-games");
    CHECK(loadReplay(exported).replay.log == session().game().log());

    for (const char* label : {"Make a backup", "Save in this folder"}) pick(label);
    app->exporter().finishThinking();
    CHECK(contains(app->exporter().status(), "1 game is backed up"));
    pick("Remove 1 game");
    CHECK(tally().best.empty());
    pick("Bring back 1 game");
    CHECK(tally().best.size() == 1);

    SharingFixture other;
    other.send(engine::DropEvent{home.root / ("minesweeper-" + notationOf(today()) + ".backup")});
    other.app->importer().finishThinking();
    CHECK(other.tally().best.size() == 1);
}

TEST_CASE_FIXTURE(SharingFixture, "the statistics show imported games of the player's apart, or together") {
    GameRecord imported = resultOf(kImportedMark + 1, Outcome::Won, 77s);
    LibraryProbe(home).add({{resultOf(2, Outcome::Won, 88s)}, {imported, ReplayFormat::Avf, true}});
    launch(Setup{kExpert, {}, 7});
    key(SDLK_s);
    const auto bestTimes = [&] {
        flush();
        checkFitsEverywhere();
        std::string times;
        for (const auto& row : shell().menu().page().rows)
            times += row.item.label.starts_with("1:") ? row.item.label + ' ' : "";
        return times;
    };
    const auto nextScope = [&] {
        wait(1s);
        clickAt(rowOf("Games").more.centre());
    };
    CHECK(bestTimes() == "1:28.00 ");
    nextScope();
    CHECK(bestTimes() == "1:17.00 ");
    nextScope();
    CHECK(bestTimes() == "1:17.00 1:28.00 ");
}

TEST_CASE_FIXTURE(SharingFixture, "a board is dealt in order to be shared, and stays the one that was shared") {
    click({0, 0}, MouseButton::Right);
    key(SDLK_c, Modifier::Control);
    const SharedBoard shared = findBoardIn(clipboard).value();
    CHECK(board().field() == shared.field);
    CHECK(ring() == shared.start);
    CHECK(board().cover({0, 0}) == Cover::Flag);
    launch({});
    CHECK(board().field() == shared.field);
    CHECK(ring() == shared.start);
}

TEST_CASE_FIXTURE(SharingFixture, "pasting leaves the game in play one undo away, and says why it fails") {
    click(kFirst);
    const GameId before = session().gameId();
    pasteText("hello");
    CHECK(contains(notice(), "no board code"));
    CHECK(session().gameId() == before);
    pasteText("b=1&m=080212g040002k00g");
    CHECK(headline() == "Begin at the ringed cell, which is safe.");
    CHECK(board().field()->isBlank(ring()));
    CHECK(session().isPractice());
    undo();
    CHECK(session().gameId() == before);
    CHECK(!session().isPractice());

    key(SDLK_c, Modifier::Control);
    key(SDLK_v, Modifier::Control);
    CHECK(session().gameId() == before);
    pasteText("b=1&m=080212g040002k00g");
    winSlowly();
    key(SDLK_r);
    CHECK(session().gameId() == before);
}

TEST_CASE_FIXTURE(SharingFixture, "a code can be typed with keys or on the screen, and no letter is a shortcut") {
    const SharedBoard shared = dailyBoardOf(monday);
    const std::string code = engine::lowerCase(codeOf(shared));
    key(SDLK_o, Modifier::Control);
    for (const SDL_Keycode stray : {SDLK_q, SDLK_SPACE, SDLK_r, SDLK_BACKSPACE, SDLK_BACKSPACE}) key(stray);
    for (const char letter : code.substr(0, code.size() - 1)) key(letter);
    choose("Play");
    CHECK(shell().menu().isOpen());
    CHECK(!closed);
    checkFitsEverywhere();
    choose({codeOf(shared).back()});
    key(SDLK_RETURN);
    CHECK(!shell().menu().isOpen());
    CHECK(board().field() == shared.field);
}

TEST_CASE_FIXTURE(SharingFixture, "the first attempt at a daily board counts, and waits if it is left") {
    const SharedBoard daily = dailyBoardOf(monday);
    startOn(daily);
    CHECK(contains(words().detail, "at your first try"));
    click(mineCells()[0]);
    CHECK(board().isUntouched());
    key(SDLK_r, Modifier::Shift);
    click(ring());
    const GameId first = session().gameId();
    key(SDLK_r);
    CHECK(!dayOfDaily(board().setup()));
    CHECK(board().setup().board == kExpert);
    click({3, 3}, MouseButton::Right);
    startOn(daily);
    REQUIRE(session().gameId() == first);
    REQUIRE(!session().isPractice());
    wait(1s);
    click(mineCells()[0]);
    CHECK(dailies().at(monday).ending == DailyResult::Ending::Lost);

    startOn(daily);
    CHECK(session().isPractice());
    click(ring());
    winSlowly();
    CHECK(dailies().at(monday).ending == DailyResult::Ending::Lost);
}

TEST_CASE_FIXTURE(SharingFixture, "the calendar opens past days, and no day that is to come") {
    key(SDLK_d, Modifier::Control);
    choose("Later");
    choose("Earlier");
    const std::chrono::year_month_day date{today()};
    const Day day{(date.year() / date.month() - std::chrono::months{1}) / 15};
    choose(notationOf(day));
    choose("Beginner");
    REQUIRE(dayOfDaily(board().setup()) == day);
    wait(1s);
    click(ring());
    winSlowly();
    CHECK(dailies().at({day, kBeginner}).ending == DailyResult::Ending::Won);
    CHECK(dailies().at({day, kBeginner}).time == 5s);
    key(SDLK_d, Modifier::Control);
    flush();
    choose("Earlier");
    checkFitsEverywhere();
}

TEST_CASE_FIXTURE(SharingFixture, "the file browser lists sets, positions and Arbiter's boards, and opens them") {
    writeFile(home.root / "board.abf", fixture("game.mbf"));
    writeFile(home.root / "corner.mine", fixture("small.mine"));
    writeFile(home.root / "set.evfs", std::string(3, '\0'));
    const auto browseTo = [&](const std::string& name) {
        launch(Setup{kExpert});
        key(SDLK_o, Modifier::Control);
        choose("Browse for a file");
        choose(name);
        CHECK(notice().empty());
    };
    browseTo("board.abf");
    CHECK(board().field() == decodeReplay(fixture("game.mbf"), "", {}).replay.log.field);
    browseTo("corner.mine");
    CHECK(isCovered());
    browseTo("set.evfs");
    CHECK(shell().menu().page().title == "Import");
}

TEST_CASE_FIXTURE(SharingFixture, "a dropped folder is imported, listed, starred, made the player's and removed") {
    writeFile(home.root / "old/one.evf", fixture("game.evf"));
    writeFile(home.root / "old/bad.avf", "junk");
    send(engine::DropEvent{home.root / "old"});
    checkFitsEverywhere();
    app->importer().finishThinking();
    wait({});
    CHECK(contains(log, "import: imported=1 duplicates=0 failed=1"));
    checkFitsEverywhere();
    choose("Show the games");
    flush();
    CHECK(shell().menu().page().note == "1 game");
    CHECK(tallies().empty());
    app->trainer().finishThinking();
    CHECK_FALSE(contains(log, "drills: reviewed"));

    wait(1s);
    clickAt(shell().menu().page().rows.back().area.centre());
    REQUIRE(isCovered());
    key(SDLK_s);
    key(SDLK_TAB);
    viewerInFront().finishReview();
    checkFitsEverywhere();
    chooseInFront("I played");
    app->trainer().catchUp();
    app->trainer().finishThinking();
    CHECK(contains(log, "drills: reviewed games=1"));
    key(SDLK_ESCAPE);
    key(SDLK_ESCAPE);
    flush();
    choose("Filter");
    choose("Only starred games");
    choose("Show 1 game");

    wait(1s);
    clickAt(shell().menu().page().rows.back().area.centre());
    key(SDLK_TAB);
    chooseInFront("Remove");
    flush();
    CHECK(shell().menu().page().note.starts_with("0 games"));
}

TEST_CASE_FIXTURE(SharingFixture, "files are found by browsing") {
    writeFile(home.root / "boards/nice.mbf", fixture("game.mbf"));
    key(SDLK_o, Modifier::Control);
    for (const char* label : {"Browse for a file", "boards", "Up", "boards"}) choose(label);
    checkFitsEverywhere();
    choose("nice.mbf");
    CHECK(headline() == "Begin at the ringed cell, which is safe.");
}

TEST_CASE_FIXTURE(SharingFixture, "the table scrolls by wheel and by keys, and sorts by its headings") {
    std::vector<ListedGame> games;
    for (int game = 1; game <= 50; ++game) games.push_back({resultOf(game, Outcome::Won, 1s * game)});
    LibraryProbe(home).add(games);
    key(SDLK_s);
    choose("Replays");
    flush();
    const auto topRow = [&] {
        flush();
        return std::ranges::find_if(shell().menu().page().rows,
                                    [](const auto& row) { return row.item.label.starts_with("Won"); })
            ->item.label;
    };
    CHECK(topRow() == "Won · 0:50.00");
    send(engine::WheelEvent{{}, -1});
    CHECK(topRow() == "Won · 0:47.00");
    key(SDLK_END);
    CHECK(shell().menu().page().rows.back().item.label == "Won · 0:01.00");
    choose("Time");
    CHECK(topRow() == "Won · 0:01.00");
    checkFitsEverywhere();
    choose("Won · 0:01.00");
    CHECK(contains(notice(), "has no replay"));

    const Tally expert = tallies().begin()->second;
    CHECK(expert.averageSeconds(5) == 48);
    CHECK(!expert.averageSeconds(100));
    CHECK(expert.played == 1275s);
    CHECK(expert.records.speed->id == 1);
    CHECK(expert.records.noFlags->id == 1);
}

TEST_CASE_FIXTURE(SharingFixture,
                  "a win is compared with the fewest clicks, and its best time leads to the perfect game") {
    toggleSetting("Other", "Speed figures");
    click(kFirst);
    CHECK(hud().counters.size() == 4);
    checkFitsEverywhere();
    winSlowly();
    assistant().finishThinking();
    wait({});
    const int fewest = static_cast<int>(assistant().par().value().perfectGame.value().size());

    CHECK(hud().counters.at(6).value == std::to_string(fewest));
    CHECK(contains(hud().counters.at(3).value, "/"));

    key(SDLK_s);
    flush();
    choose("0:05.00");
    REQUIRE(isCovered());
    viewerInFront().finishReview();
    key(SDLK_TAB);
    chooseInFront("Watch the perfect game");
    key(SDLK_END);
    CHECK(viewerInFront().figures().clicks.total() == fewest);
    CHECK(viewerInFront().player().playback().board().phase() == Phase::Won);
    key(SDLK_ESCAPE);
    CHECK(contains(viewerInFront().status().headline, "won in 0:05.00"));
}

}  // namespace
}  // namespace mines
