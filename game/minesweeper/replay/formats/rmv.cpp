// Viennasweeper's format, versions 1 and 2.
#include "game/minesweeper/replay/formats/bytes.hpp"
#include "game/minesweeper/replay/formats/recording.hpp"

namespace mines {
namespace {

void readRmvEvents(ByteReader in, int version, Recording& recording) {
    const engine::Point windowCorner = version == 1 ? engine::Point{12, 56} : engine::Point{};
    std::optional<MouseEvent> last;
    while (true) {
        const int code = in.u8();
        if (code >= 1 && code <= 7) {
            const engine::Millis at{in.u24()};
            in.take(1);
            const MouseEvent event{static_cast<MouseKind>(code), at, engine::Point{in.i16(), in.i16()} - windowCorner};
            if (!last) recording.events.push_back({MouseKind::LeftPress, at, event.place});  // it is never recorded
            recording.events.push_back(*(last = event));
        } else if (code == 28 && version == 2 && last) {
            const engine::Millis at = last->at + engine::Millis{in.u8()};
            const int step = in.u8();
            const auto nibble = [](int bits) { return bits < 8 ? bits : bits - 16; };
            last = {MouseKind::Move, at, last->place + engine::Point{nibble(step >> 4), nibble(step & 15)}};
            recording.events.push_back(*last);
        } else if (code >= 15 && code <= 17) {
            return;
        } else if (code >= 9 && code <= 27) {
            in.take(2);  // a cell's picture
        } else if (code == 0 && version == 1) {
            in.take(4);
        } else {
            throw std::invalid_argument(engine::concat("it has an unknown event, ", code));
        }
    }
}

}  // namespace

Recording readRmv(std::string_view file) {
    ByteReader in(file);
    if (in.take(4) != "*rmv") throw std::invalid_argument("it doesn't begin with *rmv");
    const int version = in.u16();
    if (version != 1 && version != 2)
        throw std::invalid_argument(engine::concat("its version, ", version, ", is unknown"));
    in.take(version == 2 ? 6 : 4);  // the program, and a file size that is often wrong
    const int resultLength = version == 1 ? in.u16() : 0;
    const auto [programLength, playerLength, boardLength, flagsLength, propertiesLength] =
        std::array{in.u16(), in.u16(), in.u16(), in.u16(), in.u16()};
    const int extensionsLength = version == 2 ? in.u16() : 0;
    const std::int64_t eventsLength = in.u32();
    const int checksumLength = in.u16();
    in.take(resultLength + programLength);

    Recording recording;
    if (ByteReader player(in.take(playerLength)); playerLength > 0 && player.u16() > 0)
        recording.player = player.take(player.u8());
    ByteReader board(in.take(boardLength));
    const std::chrono::sys_seconds dealt{std::chrono::seconds{board.u32()}};
    recording.size = {board.u8(), board.u8()};
    recording.mines = board.cells(board.u16(), 0);
    ByteReader flags(in.take(flagsLength));

    ByteReader properties(in.take(propertiesLength));
    if (properties.u8() != 0) recording.questionMarks = QuestionMarks::On;
    properties.take(1);
    recording.mode = numberedMode(properties.u8());
    recording.declaresUtf8 = version == 2 || (properties.rest().size() >= 2 && properties.rest()[1] == 1);
    if (version == 2) {
        properties.take(3);
        recording.cellSize = properties.u8();
    }
    for (const Cell flag : flags.cells(flagsLength > 0 ? flags.u16() : 0, 0)) {
        recording.events.push_back(
            {MouseKind::EarlyFlag, {}, {flag.x * recording.cellSize, flag.y * recording.cellSize}});
    }
    in.take(extensionsLength);
    readRmvEvents(ByteReader(in.take(eventsLength)), version, recording);
    in.take(checksumLength);
    if (dealt.time_since_epoch().count() > 0 && !recording.events.empty())
        recording.date = dealt + std::chrono::floor<std::chrono::seconds>(recording.events.back().at);
    return recording;
}

}  // namespace mines
