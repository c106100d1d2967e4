// Minesweeper Arbiter's format.
#include "game/minesweeper/replay/formats/bytes.hpp"
#include "game/minesweeper/replay/formats/recording.hpp"

namespace mines {
namespace {

MouseKind avfKind(int code) {
    switch (code) {
        case 1: return MouseKind::Move;
        case 3: return MouseKind::LeftPress;
        case 5:
        case 21: return MouseKind::LeftRelease;
        case 9: return MouseKind::RightPress;
        case 17:
        case 145: return MouseKind::RightRelease;
        case 33: return MouseKind::MiddlePress;
        case 65:
        case 193: return MouseKind::MiddleRelease;
        case 11: return MouseKind::ShiftLeftPress;
        default: throw std::invalid_argument(engine::concat("it has an unknown event, ", code));
    }
}

BoardSpec avfBoard(ByteReader& in) {
    switch (in.u8()) {
        case 3: return {8, 8, 10};
        case 4: return kIntermediate;
        case 5: return kExpert;
        case 6: return {in.u8() + 1, in.u8() + 1, in.u16()};
        default: throw std::invalid_argument("its level is unknown");
    }
}

/// Passes filler of unknown length, up to where `begins` accepts the next `width` bytes.
template <class Begins>
void skipUntil(ByteReader& in, int width, Begins begins) {
    while (!begins(ByteReader(in.rest()).take(width))) in.take(1);
}

}  // namespace

Recording readAvf(std::string_view file) {
    ByteReader in(file);
    in.take(5);
    const BoardSpec board = avfBoard(in);
    Recording recording{board.size(), in.cells(board.mines, 1)};
    for (Cell& mine : recording.mines) std::swap(mine.x, mine.y);

    // The info text, as in "[2|...]". The setting for question marks lies two bytes before it.
    skipUntil(in, 3, [](std::string_view next) {
        return next[0] == '[' && next[1] >= '0' && next[1] <= '3' && next[2] == '|';
    });
    if (file[file.size() - in.rest().size() - 2] == 17) recording.questionMarks = QuestionMarks::On;
    for (const std::string_view field : engine::split(in.rest().substr(0, in.rest().find(']')), '|')) {
        if (!recording.localDate) recording.localDate = localDateIn(field);
    }
    skipUntil(in, 1, [](std::string_view next) { return next == "]"; });
    in.take(1);
    skipUntil(in, 3, [](std::string_view next) { return (next[1] == 0 || next[1] == 1) && next[2] == 1; });

    while (true) {
        std::array<int, 8> record{};
        for (int& byte : record) byte = in.u8();
        const auto [code, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow] = record;
        const int seconds = secondsHigh << 8 | secondsLow;
        if (seconds == 0) break;
        recording.events.push_back({avfKind(code),
                                    engine::Millis{(seconds - 1) * 1000 + hundredths * 10},
                                    {xHigh << 8 | xLow, yHigh << 8 | yLow}});
    }

    skipUntil(in, 3, [](std::string_view next) { return next == "cs="; });
    in.take(3 + 17);
    if (const auto fields = engine::split(in.rest(), '\r'); fields.size() >= 2)
        recording.player = fields[fields.size() - 2];
    return recording;
}

}  // namespace mines
