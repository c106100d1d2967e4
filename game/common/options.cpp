#include "game/common/options.hpp"

#include <getopt.h>

#include <utility>

#include "engine/core/strings.hpp"

namespace common {

using engine::concat;
using engine::inQuotes;

void Options::heading(std::string title) {
    heading_ = std::move(title);
}

void Options::flag(std::string name, std::string help, engine::Callback<void()> set) {
    value(std::move(name), "", std::move(help), [set = std::move(set)](std::string_view) { set(); });
}

void Options::value(std::string name, std::string placeholder, std::string help,
                    engine::Callback<void(std::string_view)> set) {
    options_.push_back(
        {std::move(name), std::move(placeholder), std::move(help), std::move(set), std::exchange(heading_, {})});
}

std::vector<std::string> Options::parse(Arguments arguments, std::size_t mostOperands) const {
    constexpr int kOperand = 1;
    constexpr int kFirstOption = 256;
    std::vector<option> table;
    table.reserve(options_.size() + 1);
    for (const Option& entry : options_) {
        table.push_back({entry.name.c_str(), entry.placeholder.empty() ? no_argument : required_argument, nullptr,
                         kFirstOption + static_cast<int>(table.size())});
    }
    table.push_back({});
    // With "-" in its option string getopt_long changes neither the strings nor their order.
    std::vector<char*> argv{const_cast<char*>("")};
    for (const std::string& argument : arguments) argv.push_back(const_cast<char*>(argument.c_str()));
    const int argc = static_cast<int>(argv.size());
    argv.push_back(nullptr);

    std::vector<std::string> operands;
    optind = 0;
    while (true) {
        const char* word = argv[std::max(optind, 1)];
        const int found = getopt_long(argc, argv.data(), "-:", table.data(), nullptr);
        if (found == -1) break;
        if (found == kOperand) {
            operands.emplace_back(optarg);
            continue;
        }
        if (found < kFirstOption && optopt < kFirstOption) throw UsageError("unknown option " + inQuotes(word));
        const Option& entry = options_[(found < kFirstOption ? optopt : found) - kFirstOption];
        if (found == ':') throw UsageError(concat("--", entry.name, " needs a value: ", entry.placeholder));
        if (found == '?') throw UsageError(concat("--", entry.name, " takes no value"));
        const std::string_view text = optarg != nullptr ? optarg : "";
        try {
            entry.set(text);
        } catch (const std::invalid_argument& error) {
            throw UsageError(concat("--", entry.name, ' ', inQuotes(text), ": ", error.what()));
        }
    }
    operands.insert(operands.end(), argv.begin() + optind, argv.begin() + argc);
    if (operands.size() > mostOperands) throw UsageError("unexpected argument " + inQuotes(operands[mostOperands]));
    return operands;
}

std::string Options::help() const {
    constexpr std::size_t kHelpColumn = 26;
    std::string text;
    for (const Option& entry : options_) {
        if (!entry.heading.empty()) text += concat('\n', entry.heading, ":\n");
        std::string usage = concat("  --", entry.name, ' ', entry.placeholder, ' ');
        usage.resize(std::max(usage.size(), kHelpColumn), ' ');
        text += concat(usage, entry.help, '\n');
    }
    return text;
}

std::int64_t parseInRange(std::string_view text, std::int64_t least, std::int64_t most) {
    const auto number = engine::parseInteger<std::int64_t>(engine::trimmed(text));
    if (!number || *number < least || *number > most) {
        throw std::invalid_argument(concat("expected a whole number from ", least, " to ", most));
    }
    return *number;
}

}  // namespace common
