#pragma once

#include <QHash>
#include <QStringList>

#include <optional>
#include <vector>

namespace tl {

struct Row {
    /// Where it starts, counting from 1.
    int line = 0;
    QStringList cells = {};

    /// Empty where the row has no such cell.
    QString operator[](qsizetype position) const { return cells.value(position); }
};

/// The rows of a CSV file or a worksheet that are not blank.
struct Table {
    QString file;
    std::vector<Row> rows = {};
    /// The worksheet's name, if it is one.
    QString sheet = {};
    /// For the line and column of a cell that is merged with those below it, the last line that it covers.
    QHash<std::pair<int, int>, int> mergedDown = {};
};

/// The separator that a first line `sep=;` names, or else the comma, semicolon, tab or bar that gives the most
/// rows of one width. The start of a file is enough.
char detectSeparator(QByteArrayView utf8);

/// Splits text whose lines end in LF, and undoes what csvRow() does to formulas. A broken quote throws an Error.
Table parseCsv(QByteArrayView utf8, char separator, const QString& file);
/// The rows that the start of a file holds, up to any damage.
Table peekCsv(QByteArrayView utf8, const QString& file);
Table readCsv(const QString& path, const QString& encoding = {});

/// So many rows are searched for a header.
constexpr std::size_t mostTitleRows = 30;

/// A title's letters and digits, case-folded.
QString titleKey(const QString& title);

/// A column that a reader looks for. Titles match whatever their case, spaces and punctuation.
struct Column {
    /// The best first.
    QStringList titles;
    bool required = false;
};

struct Header {
    /// An index into Table::rows. What stands above is a title.
    std::size_t row = 0;
    /// For each column asked for, its place in a row, or -1.
    std::vector<int> positions = {};
};

/// Among the first rows, the one that names the most columns and all that are required.
std::optional<Header> findHeader(const Table& table, const std::vector<Column>& columns);

/// The rows below the header, less those that repeat it.
/// Throws an Error for a row with text beyond the header's last cell, which a separator without quotes causes.
std::vector<const Row*> rowsBelowHeader(const Table& table, std::size_t header);
/// The same rows, each with one cell for each of the header's positions.
std::vector<Row> selectColumns(const Table& table, const Header& header);
/// Finds the header first, and throws an Error that names the required columns if there is none.
std::vector<Row> selectColumns(const Table& table, const std::vector<Column>& columns);

/// One line of UTF-8 CSV, with its end. A cell that a spreadsheet would run as a formula gets a leading apostrophe.
QByteArray csvRow(const QStringList& cells, char separator = ',');

} // namespace tl
