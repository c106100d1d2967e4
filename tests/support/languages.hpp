#pragma once

#include "game/common/language.hpp"

/// Uses a language for as long as it lives, and then the one before.
class InLanguage {
public:
    explicit InLanguage(std::string_view code) : before_(common::languageChoice()) { common::useLanguage(code); }
    ~InLanguage() { common::useLanguage(before_); }
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;

private:
    std::string before_;
};
