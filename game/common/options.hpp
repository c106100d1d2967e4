#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/core/callback.hpp"

namespace common {

/// A command line without the program's name.
using Arguments = std::span<const std::string>;

/// The command line is wrong. The message is one line that names the cause.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A table of long options, from which both the parsing and the help are made.
class Options {
public:
    void heading(std::string title);
    void flag(std::string name, std::string help, engine::Callback<void()> set);
    /// `set` throws std::invalid_argument, with the cause, to refuse a value.
    void value(std::string name, std::string placeholder, std::string help,
               engine::Callback<void(std::string_view)> set);

    /// Applies the options in order, and returns the other arguments. Throws UsageError, also if there are more of
    /// those than `mostOperands`.
    std::vector<std::string> parse(Arguments arguments, std::size_t mostOperands = 0) const;
    std::string help() const;

private:
    struct Option {
        std::string name;
        std::string placeholder;  ///< empty for a flag
        std::string help;
        engine::Callback<void(std::string_view)> set;
        std::string heading;  ///< to print before it
    };

    std::vector<Option> options_;
    std::string heading_;
};

/// For Options::value.
std::int64_t parseInRange(std::string_view text, std::int64_t least, std::int64_t most);

}  // namespace common
