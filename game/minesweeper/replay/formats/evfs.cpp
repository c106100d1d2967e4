#include "game/minesweeper/replay/formats/evfs.hpp"

#include "engine/core/strings.hpp"
#include "game/minesweeper/replay/formats/bytes.hpp"

namespace mines {

ReplaySet readEvfs(std::string_view file) {
    ByteReader in(file);
    if (const int version = in.u8(); version != 0)
        throw std::invalid_argument(engine::concat("its version, ", version, ", is unknown"));
    const int checksumLength = in.u16();
    ReplaySet set;
    try {
        while (!in.rest().empty()) {
            set.members.push_back({in.text(), in.take(in.u32())});
            in.take(checksumLength);
        }
    } catch (const std::invalid_argument&) {
        if (set.members.empty()) throw;
        set.cutOff = true;
    }
    return set;
}

}  // namespace mines
