#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/geometry.hpp"

namespace engine {

/// What a line of a transcript is, in the order in which lines are read aloud.
enum class Role {
    Notice,
    Heading,
    Focus,  ///< the item of a list that Enter would work
    Mode,   ///< how a key has set something; read when it changes, and not when its screen appears
    Move,   ///< what has happened on a board
    Text,
    Step,  ///< of a proof
    Mark,  ///< where a ring or a light is
    Counter,
    Cursor,
    AtCursor,  ///< more about the cursor's cell
    Around,
    Button,
    // These two are only read when the player asks.
    Clock,
    Aside,
};

/// A frame in words. All text that is drawn on a canvas goes into its transcript, if it has one.
struct Transcript {
    struct Line {
        Role role = Role::Text;
        std::string words;

        friend bool operator==(const Line&, const Line&) = default;
    };

    /// As a line of its own.
    void add(Role role, std::string words);
    /// As text that is drawn: see Passage and Unspoken.
    void mention(std::string_view words);

    std::vector<Line> lines;
    std::vector<Point> marked;  ///< the cells that its lines point out

    std::optional<std::vector<std::string>> passage;  ///< the pieces of the one that is open
    int silences = 0;
};

/// While it lives, all that is mentioned becomes one line. Within another passage, it is part of that.
class Passage {
public:
    /// Without a transcript it does nothing.
    Passage(Transcript* transcript, Role role);
    ~Passage();
    Passage(const Passage&) = delete;
    Passage& operator=(const Passage&) = delete;

private:
    Transcript* transcript_;
    Role role_;
};

/// While it lives, whatever is mentioned is left out: for text that means nothing without its picture.
class Unspoken {
public:
    explicit Unspoken(Transcript* transcript) : transcript_(transcript) {
        if (transcript_ != nullptr) ++transcript_->silences;
    }
    ~Unspoken() {
        if (transcript_ != nullptr) --transcript_->silences;
    }
    Unspoken(const Unspoken&) = delete;
    Unspoken& operator=(const Unspoken&) = delete;

private:
    Transcript* transcript_;
};

/// Whether it ends in a sign at which a reader pauses.
bool endsInPause(std::string_view words);

}  // namespace engine
