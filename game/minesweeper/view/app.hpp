#pragma once

#include <memory>
#include <variant>

#include "game/minesweeper/view/game/game_screen.hpp"
#include "game/minesweeper/view/study/position_screen.hpp"

namespace mines {

/// What a user's file holds.
using Document = std::variant<Study, OpenedReplay>;

/// Tells a position from a replay or a board by the contents. Throws std::runtime_error, naming the file and the cause.
Document openDocument(const std::string& name);

/// The whole window: the game, or a viewer that covers it. Scenes change only between events.
class App final : public engine::Scene {
public:
    /// With a document, a saved game is left alone until the player goes to the board.
    App(Launch launch, SceneContext context, std::optional<Document> document);

    void handle(const engine::Event& event, engine::Instant now) override;
    void step() override { front().step(); }
    void update(engine::Instant now) override;
    void draw(engine::Canvas& canvas) const override;
    void presented() override;
    engine::Schedule schedule() const override;

    GameScreen* game() { return game_ ? &*game_ : nullptr; }
    engine::Scene* viewer() { return viewer_.get(); }

private:
    engine::Scene& front() { return viewer_ ? *viewer_ : *game_; }
    void drop(const std::string& file);
    void open(Document document);
    void showGame();
    void takeOver(const Replay& replay, int steps);

    Launch launch_;
    SceneContext context_;
    std::optional<GameScreen> game_;
    std::unique_ptr<engine::Scene> viewer_;
    std::function<void()> change_;  ///< of scene, once the event that asked for it has been handled
    common::EchoFilter echoes_;
    engine::ResizeEvent screen_;
    engine::Instant now_;
};

}  // namespace mines
