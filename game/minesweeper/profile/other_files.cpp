#include "game/minesweeper/profile/other_files.hpp"

#include <array>

#include "engine/core/strings.hpp"

namespace mines {
namespace {

using namespace std::string_view_literals;

struct OtherFileKind {
    std::string_view signature;
    std::string_view name;
    std::string_view advice;
    std::size_t offset = 0;
};

constexpr std::string_view kArchiveAdvice = "Unpack it first, then open a replay from it or import the whole folder";
constexpr std::string_view kPictureAdvice =
    "A board can't be read from a picture. Open the game's replay file, or enter the position under Analyse";
constexpr std::string_view kVideoAdvice =
    "A game can't be read from a video. Open the replay file that the game saved, such as an AVF or EVF";
constexpr std::string_view kPageAdvice = "If it links to a replay, download that file and open it";
constexpr std::string_view kBackupAdvice = "If it is a backup of your games, add them with minesweeper import";

/// The first that fits counts.
constexpr auto kOtherFileKinds = std::to_array<OtherFileKind>({
    {"PK\x03\x04", "a zip archive", kArchiveAdvice},
    {"PK\x05\x06", "a zip archive", kArchiveAdvice},
    {"7z\xbc\xaf", "a 7z archive", kArchiveAdvice},
    {"Rar!\x1a", "a RAR archive", kArchiveAdvice},
    {"\x1f\x8b\x08", "a gzip archive", kArchiveAdvice},
    {"1AY&SY", "a bzip2 archive", kArchiveAdvice, 4},
    {"\3757zXZ", "an xz archive", kArchiveAdvice},
    {"\x28\xb5\x2f\xfd", "a Zstandard archive", kArchiveAdvice},
    {"ustar", "a tar archive", kArchiveAdvice, 257},
    {"\x89PNG", "a PNG picture", kPictureAdvice},
    {"\xff\xd8\xff", "a JPEG picture", kPictureAdvice},
    {"GIF8", "a GIF picture", kPictureAdvice},
    {"WEBPVP8", "a WebP picture", kPictureAdvice, 8},
    {"II*\0"sv, "a TIFF picture", kPictureAdvice},
    {"MM\0*"sv, "a TIFF picture", kPictureAdvice},
    {"ftyphei", "a HEIC picture", kPictureAdvice, 4},
    {"ftypavif", "an AVIF picture", kPictureAdvice, 4},
    {"ftyp", "a video", kVideoAdvice, 4},
    {"\x1a\x45\xdf\xa3", "a video", kVideoAdvice},
    {"AVI LIST", "a video", kVideoAdvice, 8},
    {"<!DOCTYPE html", "a web page", kPageAdvice},
    {"<!doctype html", "a web page", kPageAdvice},
    {"<html", "a web page", kPageAdvice},
    {"%PDF-", "a PDF document", kPageAdvice},
    {"SQLite format 3", "a database", kBackupAdvice},
});

std::string adviceFor(std::string_view name, std::string_view advice) {
    return engine::concat("it is ", name, ". ", advice);
}

}  // namespace

std::optional<std::string> adviceOnOtherFile(std::string_view file) {
    const auto has = [&](std::string_view bytes, std::size_t offset) {
        return offset <= file.size() && file.substr(offset).starts_with(bytes);
    };
    for (const auto& [signature, name, advice, offset] : kOtherFileKinds) {
        if (has(signature, offset)) return adviceFor(name, advice);
    }
    // Two letters alone could begin a text.
    if (has("BM", 0) && has("\0\0\0\0"sv, 6)) return adviceFor("a BMP picture", kPictureAdvice);
    return std::nullopt;
}

}  // namespace mines
