#include "game/minesweeper/profile/imports/packed_game.hpp"

#include <cmath>
#include "engine/core/random.hpp"
#include "game/common/storage/files.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/profile/saves/game_file.hpp"
#include "game/minesweeper/replay/formats/bytes.hpp"
#include "game/minesweeper/replay/playback.hpp"

namespace mines {
namespace {

constexpr std::size_t kChecksumLength = 8;

/// Seven bits to a byte, the lowest first, with the sign in the lowest bit of all.
void putSmall(std::string& out, std::int64_t number) {
    auto rest = static_cast<std::uint64_t>(number < 0 ? -2 * number - 1 : 2 * number);
    for (; rest >= 0x80; rest >>= 7) out += static_cast<char>((rest & 0x7f) | 0x80);
    out += static_cast<char>(rest);
}

std::int64_t takeSmall(ByteReader& in) {
    constexpr int kMostBits = 42;
    std::int64_t value = 0;
    for (int shift = 0; shift < kMostBits; shift += 7) {
        const std::int64_t byte = in.u8();
        value |= (byte & 0x7f) << shift;
        if (byte < 0x80) return value % 2 == 0 ? value / 2 : -(value + 1) / 2;
    }
    throw std::invalid_argument("a number is wrong");
}

GameId fingerprintOf(const Game& game) {
    constexpr GameId kAboveOurOwn = GameId{1} << 63;
    std::uint64_t hash = game.board().size().w;
    const auto mix = [&](std::int64_t value) { hash = engine::scramble(hash + 1) ^ static_cast<std::uint64_t>(value); };
    for (const Cell mine : game.log().field->mines()) mix(mine.x << 8 | mine.y);
    for (const auto& [move, at] : game.moves()) {
        mix(at.count());
        mix(move.cell.x << 8 | move.cell.y);
    }
    return engine::scramble(hash) | kAboveOurOwn;
}

}  // namespace

PackedGame packGame(Replay replay) {
    Attempt attempt{.game = Game(std::move(replay.log)), .practice = replay.practice};
    attempt.id = fingerprintOf(attempt.game);
    GameRecord record = recordOf(attempt);
    record.date = std::max(*replay.date, std::chrono::sys_seconds{});
    record.time = replay.duration;
    record.threeBv = threeBvOf(attempt.game.board());
    record.clicks = attempt.game.clicks();

    Bookmark bookmark;
    const std::string text = headerOf(GameFileKind::Replay) + lastBatch(bookmark, attempt, record.date);
    std::string bytes = text + '\0';
    putSmall(bytes, replay.travel ? std::llround(std::min(*replay.travel, 1e12)) : -1);
    PointerSample before;
    for (const PointerSample& sample : replay.path) {
        putSmall(bytes, (sample.at - before.at).count());
        putSmall(bytes, sample.place.x - before.place.x);
        putSmall(bytes, sample.place.y - before.place.y);
        before = sample;
    }
    return {record, replay.format, std::move(replay.player), common::checksum(bytes) + bytes};
}

Replay unpackGame(std::string_view bytes) {
    constexpr std::int64_t kFarthest = 1'000'000;
    ByteReader in(bytes);
    const std::string_view checksum = in.take(kChecksumLength);
    if (checksum != common::checksum(in.rest())) throw common::DamagedFile("it is cut off or altered");
    const GameFile file = decodeGame(in.text(), GameFileKind::Replay);
    if (!file.attempt.game.board().field()) throw common::DamagedFile("it has no mines");
    Replay replay = replayOf(file.attempt, file.date);
    if (const std::int64_t travel = takeSmall(in); travel >= 0) replay.travel = static_cast<double>(travel);
    const auto moved = [&](int from) {
        return static_cast<int>(std::clamp(from + takeSmall(in), -kFarthest, kFarthest));
    };
    for (PointerSample sample; !in.rest().empty(); replay.path.push_back(sample)) {
        sample.at += engine::Millis{takeSmall(in)};
        sample.place = {moved(sample.place.x), moved(sample.place.y)};
    }
    return replay;
}

}  // namespace mines
