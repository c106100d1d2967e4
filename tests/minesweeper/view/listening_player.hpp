#pragma once

#include <thread>

#include "tests/minesweeper/view/scene_fixture.hpp"

namespace mines {

/// A player who has only the keyboard, and knows only the log's lines that begin with "say: ".
class ListeningPlayer {
public:
    /// Without a `setup`, it starts as with no board options.
    explicit ListeningPlayer(const std::string& settings,
                             const std::optional<Setup>& setup = Setup{kBeginner, {StartRule::NoGuess}, 7}) {
        game_.launchWith(settings, setup);
        game_.send(engine::ResizeEvent{kWindow});
        listen();
    }

    ListeningPlayer(const ListeningPlayer&) = delete;
    ListeningPlayer& operator=(const ListeningPlayer&) = delete;
    ~ListeningPlayer() { common::useKeys({}); }

    /// Returns all that is said in answer, a line for each sentence.
    const std::string& press(SDL_Keycode key, Modifier modifier = Modifier::None) {
        heard_.clear();
        game_.now += 1s;
        game_.shell().handle(engine::KeyEvent{key, modifier}, game_.now);
        listen();
        return heard_;
    }
    const std::string& paste(const std::string& text) {
        game_.clipboard = text;
        return press(SDLK_v, Modifier::Control);
    }
    void makeFolder(const std::string& name) const { std::filesystem::create_directory(game_.home.root / name); }
    const std::string& heard() const { return heard_; }
    bool hears(std::string_view words) const { return heard_.find(words) != std::string::npos; }

    /// For whatever is loaded or worked out meanwhile.
    void waitFor(std::string_view words) {
        for (int tries = 0; tries < 5000 && !hears(words); ++tries) {
            std::this_thread::sleep_for(2ms);
            listen();
        }
        REQUIRE_MESSAGE(hears(words), "waited for ", words, ", and heard: ", heard_);
    }
    /// Tabs to the item of a page that begins like that.
    const std::string& tabTo(std::string_view label) {
        for (int tabs = 0; tabs < 200 && !press(SDLK_TAB).starts_with(label);) ++tabs;
        REQUIRE_MESSAGE(heard_.starts_with(label), "no item is called ", label);
        return heard_;
    }
    void choose(std::string_view label) {
        tabTo(label);
        press(SDLK_RETURN);
    }
    /// The first place that was said after those words, as a column and a row.
    std::optional<Cell> placeAfter(std::string_view words) const {
        const auto from = heard_.find(words);
        const auto at = from == std::string::npos ? from : heard_.find("column ", from);
        if (at == std::string::npos) return std::nullopt;
        return Cell{std::stoi(heard_.substr(at + 7)), std::stoi(heard_.substr(heard_.find("row ", at) + 4))};
    }
    void walkTo(Cell goal) {
        press(SDLK_F6);
        for (int steps = 0; steps < 100; ++steps) {
            const Cell at = placeAfter("").value();
            if (at == goal) return;
            const SDL_Keycode across = at.x < goal.x ? SDLK_RIGHT : SDLK_LEFT;
            const SDL_Keycode down = at.y < goal.y ? SDLK_DOWN : SDLK_UP;
            press(at.x != goal.x ? across : down);
        }
        FAIL("the cursor never got there: ", heard_);
    }

private:
    static constexpr engine::Size kWindow{800, 480};

    /// One pass of the loop.
    void listen() {
        game_.log.clear();
        game_.shell().update(game_.now);
        if (screen_.pictures.atlas().isFull()) screen_.pictures.clear();
        screen_.record([this](engine::Canvas& canvas) { game_.shell().draw(canvas); });
        game_.shell().presented();
        for (const std::string_view line : engine::split(game_.log, '\n')) {
            if (line.starts_with("say: ")) heard_ += engine::concat(line.substr(5), '\n');
        }
    }

    SceneFixture game_;
    engine::TestScreen screen_{kWindow};
    std::string heard_;
};

}  // namespace mines
