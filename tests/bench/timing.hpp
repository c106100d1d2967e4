#pragma once

#include <algorithm>
#include <chrono>
#include <map>
#include <vector>

#include "engine/core/strings.hpp"

namespace bench {

inline double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

template <class Work>
double medianSeconds(int runs, const Work& work) {
    std::vector<double> times(runs);
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        work();
        time = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    return median(times);
}

/// Times in seconds, by the name of their group.
using Groups = std::map<std::string, std::vector<double>>;

inline std::string report(const Groups& groups, std::string_view noun) {
    std::string text;
    for (const auto& [name, seconds] : groups) {
        text += engine::concat(name, ": ", engine::counted(std::ssize(seconds), noun), ", median ",
                               engine::fixed(1e3 * median(seconds), 3), " ms, worst ",
                               engine::fixed(1e3 * *std::max_element(seconds.begin(), seconds.end()), 3), " ms\n");
    }
    return text;
}

}  // namespace bench
