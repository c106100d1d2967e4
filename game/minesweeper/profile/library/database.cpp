#include "game/minesweeper/profile/library/database.hpp"

#include <sqlite3.h>
#include <unistd.h>

#include <algorithm>

#include "engine/core/overloaded.hpp"
#include "game/minesweeper/profile/calendar.hpp"

namespace mines {

Rows::~Rows() {
    sqlite3_reset(statement_);
}

bool Rows::next() {
    const int code = sqlite3_step(statement_);
    database_.check(code);
    column_ = 0;
    return code == SQLITE_ROW;
}

std::int64_t Rows::number() {
    return sqlite3_column_int64(statement_, column_++);
}

int Rows::count() {
    constexpr std::int64_t kMost = 100'000'000;
    return static_cast<int>(std::clamp<std::int64_t>(number(), 0, kMost));
}

engine::Millis Rows::time() {
    return std::clamp<engine::Millis>(engine::Millis{number()}, {}, std::chrono::years{100});
}

std::chrono::sys_seconds Rows::date() {
    return keptDate(std::chrono::sys_seconds{std::chrono::seconds{number()}});
}

std::chrono::sys_days Rows::day() {
    constexpr int kLast = 3'000'000;
    return std::chrono::sys_days{std::chrono::days{std::min(count(), kLast)}};
}

std::int64_t Rows::numberWithin(std::int64_t least, std::int64_t most) {
    const std::int64_t value = number();
    if (value < least || value > most) throw common::DamagedFile("a number in it is impossible");
    return value;
}

std::string_view Rows::bytes() {
    const auto* start = static_cast<const char*>(sqlite3_column_blob(statement_, column_));
    return {start, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column_++))};
}

bool Rows::takesNull() {
    if (sqlite3_column_type(statement_, column_) != SQLITE_NULL) return false;
    ++column_;
    return true;
}

SqlValues Rows::rest() {
    SqlValues values;
    while (column_ < sqlite3_column_count(statement_)) {
        switch (sqlite3_column_type(statement_, column_)) {
            case SQLITE_INTEGER: values.emplace_back(number()); break;
            case SQLITE_FLOAT: values.emplace_back(sqlite3_column_double(statement_, column_++)); break;
            case SQLITE_TEXT: values.emplace_back(bytes()); break;
            case SQLITE_BLOB: values.emplace_back(Blob{bytes()}); break;
            default: values.emplace_back(); ++column_;
        }
    }
    return values;
}

void Database::Close::operator()(sqlite3* connection) const {
    sqlite3_close_v2(connection);
}

void Database::Close::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

Database::~Database() = default;

Database::Database(const common::Path& file, IfMissing ifMissing) : file_(file) {
    constexpr int kLongestWaitInMs = 60'000;
    // An absolute path can't be taken for a URI. SQLite opens a file that can't be written for reading only.
    const std::string name = file.empty() ? ":memory:" : std::filesystem::absolute(file).string();
    const int flags =
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (ifMissing == IfMissing::Create ? SQLITE_OPEN_CREATE : 0);
    sqlite3* connection = nullptr;
    const int code = sqlite3_open_v2(name.c_str(), &connection, flags, nullptr);
    connection_.reset(connection);
    check(code);
    sqlite3_busy_timeout(connection, kLongestWaitInMs);
    script("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; PRAGMA foreign_keys = ON");
}

void Database::check(int code) {
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
    failed_ = true;
    const auto fail = [this](int cause) { throw std::system_error(cause, std::generic_category(), file_.string()); };
    switch (code) {
        case SQLITE_FULL: return fail(ENOSPC);
        case SQLITE_BUSY: return fail(EBUSY);
        case SQLITE_NOMEM: return fail(ENOMEM);
        case SQLITE_PERM:
        case SQLITE_READONLY: return fail(EROFS);
        case SQLITE_CANTOPEN:
        case SQLITE_IOERR: {
            int cause = sqlite3_system_errno(connection_.get());
            // Where it can't create a file, it tries to read one, and tells of that failure.
            if (cause == ENOENT && access(file_.parent_path().c_str(), W_OK) != 0) cause = errno;
            return fail(cause != 0 ? cause : EIO);
        }
        default: throw common::DamagedFile(sqlite3_errmsg(connection_.get()));
    }
}

Database::Database(Database&&) noexcept = default;

Database& Database::operator=(Database&&) noexcept = default;

Database Database::inMemory() {
    return {{}, IfMissing::Create};
}

void Database::script(const std::string& sql) {
    check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

Rows Database::query(const std::string& sql, const SqlValues& values) {
    auto& kept = statements_[sql];
    if (!kept) {
        sqlite3_stmt* prepared = nullptr;
        check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &prepared, nullptr));
        kept.reset(prepared);
    }
    sqlite3_stmt* statement = kept.get();
    int at = 0;
    const engine::Overloaded bind{
        [&](std::monostate) { return sqlite3_bind_null(statement, at); },
        [&](std::int64_t number) { return sqlite3_bind_int64(statement, at, number); },
        [&](double number) { return sqlite3_bind_double(statement, at, number); },
        [&](const std::string& text) {
            return sqlite3_bind_text64(statement, at, text.data(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
        },
        [&](Blob blob) {
            return sqlite3_bind_blob64(statement, at, blob.bytes.data(), blob.bytes.size(), SQLITE_TRANSIENT);
        }};
    for (const SqlValue& value : values) {
        ++at;
        check(std::visit(bind, value.held));
    }
    return {*this, statement};
}

int Database::run(const std::string& sql, const SqlValues& values) {
    query(sql, values).next();
    return sqlite3_changes(connection_.get());
}

std::int64_t Database::number(const std::string& sql, const SqlValues& values) {
    Rows rows = query(sql, values);
    return rows.next() ? rows.number() : 0;
}

std::vector<std::uint64_t> Database::ids(const std::string& sql, const SqlValues& values) {
    std::vector<std::uint64_t> all;
    for (Rows rows = query(sql, values); rows.next();) all.push_back(rows.id());
    return all;
}

void Database::copyTo(Database& target) {
    sqlite3_backup* backup = sqlite3_backup_init(target.connection_.get(), "main", connection_.get(), "main");
    if (backup == nullptr) return target.check(sqlite3_errcode(target.connection_.get()));
    const int code = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    target.check(code);
}

Transaction::Transaction(Database& database, Access access) : database_(database) {
    // EXTRA also waits until the journal is gone, without which a power cut could take a commit back.
    database.script(access == Access::Write ? "PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    try {
        if (!committed_) database_.script("ROLLBACK");
    } catch (const std::runtime_error&) {
        // After some failures SQLite has rolled back by itself.
    }
}

void Transaction::commit() {
    database_.script("COMMIT");
    committed_ = true;
}

SqlValue::SqlValue(std::chrono::sys_days day) : SqlValue(day.time_since_epoch().count()) {}

SqlValue::SqlValue(std::chrono::sys_seconds date) : SqlValue(date.time_since_epoch().count()) {}

SqlValue::SqlValue(engine::Millis time) : SqlValue(time.count()) {}

SqlValue::SqlValue(Blob blob) : held(blob) {}

SqlValue::SqlValue(std::string_view text) : held(std::string(text)) {}

SqlValue::SqlValue(std::string text) : held(std::move(text)) {}

SqlValue::SqlValue(double number) : held(number) {}

}  // namespace mines
