// A board without moves.
#include "game/minesweeper/replay/formats/bytes.hpp"
#include "game/minesweeper/replay/formats/recording.hpp"
#include "game/minesweeper/replay/playback.hpp"

namespace mines {

Recording readMbf(std::string_view file) {
    ByteReader in(file);
    const engine::Size size{in.u8(), in.u8()};
    Recording recording{size, in.cells(in.u16(), 0)};
    if (!in.rest().empty()) throw std::invalid_argument("it goes on after its last mine");
    return recording;
}

std::string writeMbf(const Replay& replay) {
    std::string out;
    putNumber(out, replay.setup().board.width, 1);
    putNumber(out, replay.setup().board.height, 1);
    putNumber(out, replay.setup().board.mines, 2);
    for (const Cell mine : finalFieldOf(replay).mines()) putNumber(out, mine.x << 8 | mine.y, 2);
    return out;
}

}  // namespace mines
