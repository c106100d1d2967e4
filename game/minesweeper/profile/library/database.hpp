#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <variant>
#include <vector>

#include "engine/core/time.hpp"
#include "game/common/storage/files.hpp"

struct sqlite3;
struct sqlite3_stmt;

// SQLite, with our types. Trouble with the disk is std::system_error, and all other trouble common::DamagedFile.
namespace mines {

struct Blob {
    std::string_view bytes;
};

/// What a ? in a statement stands for. Users' text reaches SQL in no other way.
struct SqlValue {
    SqlValue() = default;  ///< NULL
    template <class Whole>
    requires std::is_integral_v<Whole> || std::is_enum_v<Whole> SqlValue(Whole number)
        : held(static_cast<std::int64_t>(number)) {}
    SqlValue(double number);
    SqlValue(std::string text);
    SqlValue(std::string_view text);
    SqlValue(Blob blob);
    SqlValue(engine::Millis time);
    SqlValue(std::chrono::sys_seconds date);
    SqlValue(std::chrono::sys_days day);
    template <class T>
    SqlValue(const std::optional<T>& value) : SqlValue(value ? SqlValue(*value) : SqlValue()) {}

    std::variant<std::monostate, std::int64_t, double, std::string, Blob> held;
};

using SqlValues = std::vector<SqlValue>;

class Database;

/// The result of a query. A row's columns are taken in their order; text and bytes last until the next row.
class Rows {
public:
    Rows(Database& database, sqlite3_stmt* statement) : database_(database), statement_(statement) {}
    ~Rows();
    Rows(const Rows&) = delete;
    Rows& operator=(const Rows&) = delete;

    bool next();

    std::int64_t number();
    /// A damaged file can hold anything, so these four keep to what the rest of the program can calculate with.
    int count();
    engine::Millis time();
    std::chrono::sys_seconds date();
    std::chrono::sys_days day();
    std::uint64_t id() { return static_cast<std::uint64_t>(number()); }
    bool truth() { return number() != 0; }
    std::int64_t numberWithin(std::int64_t least, std::int64_t most);
    template <class Enum>
    Enum choiceUpTo(Enum last) {
        return static_cast<Enum>(numberWithin(0, static_cast<int>(last)));
    }
    /// Of text too.
    std::string_view bytes();
    /// Takes the column only if it is NULL.
    bool takesNull();
    /// All that are left.
    SqlValues rest();

private:
    Database& database_;
    sqlite3_stmt* statement_;
    int column_ = 0;
};

/// A connection, which belongs to one thread.
class Database {
public:
    enum class IfMissing { Fail, Create };

    Database(const common::Path& file, IfMissing ifMissing);
    ~Database();
    Database(Database&&) noexcept;
    Database& operator=(Database&&) noexcept;
    static Database inMemory();

    /// Any number of statements, without values.
    void script(const std::string& sql);
    Rows query(const std::string& sql, const SqlValues& values = {});
    /// Returns how many rows it changed.
    int run(const std::string& sql, const SqlValues& values = {});
    /// The first column of the first row; 0 for none, or NULL.
    std::int64_t number(const std::string& sql, const SqlValues& values = {});
    /// The first column of every row.
    std::vector<std::uint64_t> ids(const std::string& sql, const SqlValues& values = {});

    /// Replaces all that `target` holds.
    void copyTo(Database& target);

    /// Throws if `code`, from one of SQLite's functions, is a failure.
    void check(int code);
    /// Tells its own trouble from that of other files.
    bool hasFailed() const { return failed_; }

private:
    struct Close {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    common::Path file_;
    bool failed_ = false;
    std::unique_ptr<sqlite3, Close> connection_;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

/// Is rolled back unless it is committed.
class Transaction {
public:
    enum class Access { Read, Write };

    Transaction(Database& database, Access access);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    /// Returns once it is on the disk.
    void commit();

private:
    Database& database_;
    bool committed_ = false;
};

}  // namespace mines
