#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace common {

/// One language's messages, read by gettext. Any thread may look them up, whatever the process's locale is.
class Catalogue {
public:
    /// Makes gettext ready, which changes the environment: LANGUAGE is taken out of it. Call it before any thread is
    /// started. Only the first call does anything.
    static void prepare();
    /// In the order of their codes.
    static std::vector<Catalogue> installed();

    /// As in "de" or "pt_BR".
    const std::string& code() const { return code_; }
    std::filesystem::path file() const;
    bool loads() const;

    /// These give back their argument if it has no translation.
    const char* lookUp(const char* sentence) const;
    const char* lookUp(const char* one, const char* many, long long count) const;

private:
    explicit Catalogue(std::string code);

    std::string code_;
};

}  // namespace common
