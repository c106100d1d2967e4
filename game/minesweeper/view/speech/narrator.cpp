#include "game/minesweeper/view/speech/narrator.hpp"

#include "engine/core/lists.hpp"
#include "game/common/language.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/speech/cell_words.hpp"

namespace mines {

using engine::Role;

namespace {

std::string spokenLanguage() {
    for (const common::Language& language : common::installedLanguages()) {
        if (language.catalogue && &*language.catalogue == common::catalogueInUse()) return language.code;
    }
    return "en";
}

/// A modifier alone is only the beginning of a press.
bool isWholePress(const engine::Event& event) {
    if (const auto* key = std::get_if<engine::KeyEvent>(&event)) return key->key < SDLK_LCTRL || key->key > SDLK_RGUI;
    return common::pressedIn(event) || std::holds_alternative<engine::ButtonEvent>(event);
}

/// Only where the sign stands for a whole value, and not within a word or between two.
void replaceLone(std::string& words, std::string_view sign, const std::string& spoken) {
    for (auto at = words.find(sign); at != std::string::npos; at = words.find(sign, at + 1)) {
        const std::size_t end = at + sign.size();
        const bool isLone =
            (at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ',' || words[end] == '.');
        if (isLone) words.replace(at, sign.size(), spoken);
    }
}

/// With words or commas for the signs that a voice would skip or spell out.
std::string asSentence(std::string words) {
    const auto replace = [&](std::string_view sign, const std::string& spoken) {
        for (auto at = words.find(sign); at != std::string::npos; at = words.find(sign, at + spoken.size()))
            words.replace(at, sign.size(), spoken);
    };
    replace(" · ", ", ");
    replace("\n", " ");
    replaceLone(words, "–", tr("none"));
    replaceLone(words, "-", tr("minus"));
    replace("←", tr("left arrow"));
    replace("→", tr("right arrow"));
    replace("↑", tr("up arrow"));
    replace("↓", tr("down arrow"));
    return engine::endsInPause(words) ? words : words + '.';
}

std::vector<std::string> wordsInRoles(std::span<const engine::Transcript::Line> lines, const std::vector<Role>& roles) {
    std::vector<std::string> all;
    for (const auto& [role, words] : lines) {
        if (std::ranges::count(roles, role) > 0) all.push_back(words);
    }
    return all;
}

std::string rowAtCursor(const AudibleBoard& board) {
    const int row = board.columnAndRowOf(*board.cursor()).y;
    std::vector<std::string> contents;
    for (const Cell cell : board.cells()) {
        if (board.columnAndRowOf(cell).y == row) contents.push_back(board.contentOf(cell));
    }
    return spokenRow(row, contents);
}

}  // namespace

Narrator::Narrator(common::Shell& shell, const std::string& library, engine::Callback<void()> wake) : shell_(shell) {
    if (!library.empty()) voice_.emplace(library, std::move(wake));
    shell_.transcribeTo(&transcript_);
}

Narrator::~Narrator() {
    shell_.transcribeTo(nullptr);
    say({}, common::Voice::Turn::CutsOff);
}

std::unique_ptr<AudibleBoard> Narrator::frontBoard() const {
    auto* screen = shell_.menu().isOpen() ? nullptr : dynamic_cast<Audible*>(shell_.front());
    return screen != nullptr ? screen->audibleBoard() : nullptr;
}

void Narrator::notePress(const engine::Event& event) {
    if (!isWholePress(event)) return;
    wasPressed_ = true;
    lastPress_ = shell_.now();
    asked_.clear();
    answer_.reset();
}

bool Narrator::takes(const engine::Event& event) {
    const auto command = speechKeys().commandFor(event);
    if (command) run(*command);
    return command.has_value();
}

void Narrator::run(SpeechCommand command) {
    if (command == SpeechCommand::ReadAll) {
        for (int role = 0; role <= static_cast<int>(Role::Aside); ++role) asked_.push_back(static_cast<Role>(role));
    } else if (command == SpeechCommand::ReadKeys) {
        answer_ = spokenKeys();
    } else if (command == SpeechCommand::Hush) {
        answer_.emplace();
    } else if (const auto board = frontBoard(); board && board->cursor()) {
        runOnBoard(command, *board);
    } else {
        answer_ = {tr("There is no board to read just now.")};
    }
}

void Narrator::runOnBoard(SpeechCommand command, AudibleBoard& board) {
    const auto look = [&](engine::Point way) { board.moveCursorTo(board.nextTo(*board.cursor(), way)); };
    switch (command) {
        case SpeechCommand::LookLeft: return look({-1, 0});
        case SpeechCommand::LookRight: return look({1, 0});
        case SpeechCommand::LookUp: return look({0, -1});
        case SpeechCommand::LookDown: return look({0, 1});
        case SpeechCommand::ReadAround: asked_ = {Role::Cursor, Role::AtCursor, Role::Around}; return;
        case SpeechCommand::ReadCounters: asked_ = {Role::Counter, Role::Clock}; return;
        case SpeechCommand::ReadRow: answer_ = {rowAtCursor(board)}; return;
        case SpeechCommand::NextMarked:
            return jump(
                board, transcript_.marked, [](Cell) { return true; }, tr("No cell is ringed or marked."));
        default: break;
    }
    std::vector<Cell> round = board.cells();
    if (command == SpeechCommand::PreviousNumber) std::ranges::reverse(round);
    jump(
        board, round, [&](Cell cell) { return board.isUnfinished(cell); }, tr("No number is unfinished."));
}

/// To the first cell after the cursor's that is wanted, going round.
void Narrator::jump(AudibleBoard& board, std::span<const Cell> round, const engine::Callback<bool(Cell)>& isWanted,
                    const std::string& otherwise) {
    const auto here = std::ranges::find(round, *board.cursor());
    const std::size_t first = here == round.end() ? 0 : here - round.begin() + 1;
    for (std::size_t step = 0; step < round.size(); ++step) {
        const Cell cell = round[(first + step) % round.size()];
        if (!isWanted(cell)) continue;
        board.moveCursorTo(cell);
        asked_ = {Role::Cursor, Role::AtCursor, Role::Around};
        return;
    }
    answer_ = {otherwise};
}

void Narrator::update() {
    if (const auto board = frontBoard(); board && !board->cursor()) {
        const std::vector<Cell> cells = board->cells();
        if (!cells.empty()) board->moveCursorTo(cells.front());
    }
    const auto trouble = voice_ ? voice_->takeTrouble() : std::nullopt;
    if (!trouble) return;
    shell_.interrupt(trouble == common::Voice::Trouble::NoLibrary
                         ? tr("Speech needs the packages speech-dispatcher and espeak-ng. Install them, and switch "
                              "speech on again.")
                         : tr("The speech service doesn't answer. Check that speech-dispatcher and espeak-ng are "
                              "installed, and switch speech on again."));
}

/// In the order of reading.
Narrator::Lines Narrator::linesOfFrame() {
    engine::Transcript frame{transcript_.lines};
    const auto board = frontBoard();
    if (board) frame.add(Role::Move, spokenChanges(*board, covers_));
    covers_ = board ? coversOf(*board) : std::vector<Cover>{};
    if (board && board->cursor() && wordsInRoles(frame.lines, {Role::Focus}).empty()) {
        frame.add(Role::Cursor, spokenCell(*board, *board->cursor()));
        frame.add(Role::Around, board->surroundingsOf(*board->cursor()));
    }
    engine::sortBy(frame.lines, [](const engine::Transcript::Line& line) { return line.role; });
    return std::move(frame.lines);
}

std::vector<std::string> Narrator::newsIn(const Lines& lines, bool hasMoved) const {
    const bool cursorHasChanged = wordsInRoles(lines, {Role::Cursor}) != wordsInRoles(heard_, {Role::Cursor});
    const std::vector<std::string> headings = wordsInRoles(lines, {Role::Heading});
    std::vector<std::string> news;
    for (const auto& line : lines) {
        const bool isNew = std::ranges::count(heard_, line) == 0;
        bool isSaid = isNew && line.role < Role::Clock;
        if (line.role == Role::Mode) isSaid = isNew && !hasMoved;
        if (line.role == Role::Move) isSaid = true;
        if (line.role == Role::AtCursor) isSaid = isNew || cursorHasChanged;
        if (line.role == Role::Around) isSaid = cursorHasChanged;
        if (line.role == Role::Button && std::ranges::count(news, line.words) > 0) continue;
        if (line.role == Role::Text && std::ranges::count(headings, line.words) > 0) continue;
        if (isSaid || std::ranges::count(asked_, line.role) > 0) news.push_back(line.words);
    }
    return news;
}

void Narrator::speak() {
    constexpr engine::Millis kTimeToAnswer{1000};
    const Place place{shell_.front(), shell_.menu().top()};
    const bool hasMoved = std::exchange(place_, place) != place;
    if (hasMoved) {
        // A notice stays over whatever comes, and has been read already.
        std::erase_if(heard_, [](const engine::Transcript::Line& line) { return line.role != Role::Notice; });
        covers_.clear();
    }
    Lines lines = linesOfFrame();
    std::vector<std::string> news = answer_ ? *answer_ : newsIn(lines, hasMoved);
    // A press that changed nothing is answered too, so that silence never has to be guessed at.
    if (wasPressed_ && !answer_ && news.empty()) news = wordsInRoles(lines, {Role::Focus, Role::Cursor});
    if (shell_.menu().isOpen() && !news.empty() && !std::exchange(hasExplainedPages_, true))
        news.insert(news.begin() + 1, tr("Tab goes to the next item, and Enter works it."));
    if (!std::exchange(hasGreeted_, true)) {
        lastPress_ = shell_.now();
        news.insert(news.begin(), tr("Speech is on. Press {key} to hear the keys.",
                                     {{"key", speechKeys().keyFor(SpeechCommand::ReadKeys)}}));
    }
    // What a page loads, or the solver finds, just after a press is the rest of the answer to it.
    const bool goesOn = !wasPressed_ && !hasMoved && shell_.now() < lastPress_ + kTimeToAnswer;
    if (wasPressed_ || !news.empty())
        say(std::move(news), goesOn ? common::Voice::Turn::Waits : common::Voice::Turn::CutsOff);
    heard_ = std::move(lines);
    wasPressed_ = false;
    asked_.clear();
    answer_.reset();
}

void Narrator::sayGoodbye() {
    say({tr("Speech is off.")}, common::Voice::Turn::CutsOff);
    voice_.reset();
}

void Narrator::say(std::vector<std::string> sentences, common::Voice::Turn turn) {
    std::string all;
    for (std::string& words : sentences) {
        const std::string sentence = asSentence(std::move(words));
        shell_.log()("say: " + sentence);
        all = common::sentences({all, sentence});
    }
    if (voice_) voice_->say({std::move(all), spokenLanguage(), turn});
}

}  // namespace mines
