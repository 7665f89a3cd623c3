#include "batch/sweep_table.h"

#include "core/input_file.h"
#include "core/text.h"
#include "core/text_encoding.h"
#include "formats/csv.h"
#include "formats/output_file.h"

#include <QFile>
#include <QFileInfo>

namespace shoal {
namespace {

std::string onOneLine(std::string text) {
    std::ranges::replace_if(
        text, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
    return text;
}

} // namespace

std::string sweepHeader(const SweepPlan& plan) {
    CsvRow header = CsvRow().text("run").text("seed");
    for (const SweepPlan::Axis& axis : plan.axes().subspan(1)) {
        header.text(onOneLine(axis.key));
    }
    for (const std::string& column : plan.columns()) {
        header.text(onOneLine(column));
    }
    return header.text("frames").text("error").line();
}

std::string sweepLine(const SweepPlan& plan, const SweepRow& row) {
    CsvRow line = CsvRow().number(double(row.run));
    for (std::size_t axis = 0; const std::size_t choice : plan.choicesOf(row.run)) {
        const std::string& value = plan.axes()[axis++].values[choice];
        parseNumber(value) ? line.number(parseNumber(value)) : line.text(onOneLine(value));
    }
    for (std::size_t column = 0; column < plan.columns().size(); ++column) {
        line.number(row.values.empty() ? std::nullopt : row.values[column]);
    }
    return line.number(double(row.frames)).text(onOneLine(row.error)).line();
}

SweepTable::SweepTable(const FilePath& path, const SweepPlan& plan, const std::string& shard,
                       bool resumes)
    : m_path(path), m_plan(plan),
      m_file(std::make_unique<QFile>(QString::fromStdString(toUtf8(path)))) {
    const QFileInfo info(m_file->fileName());
    const bool isRegularFile = path != standardOutput && (info.isFile() || !info.exists());
    if (resumes && !isRegularFile) {
        throw Error({.place = "--resume", .cause = "needs a file to go on with"});
    }
    if (isRegularFile) {
        const FilePath fingerprintPath =
            path.parent_path() / pathFromUtf8("." + toUtf8(path.filename()) + ".sweep");
        std::error_code ignored;
        const std::string fingerprint = concat(plan.fingerprint(), " ", shard, "\n");
        const bool continues = resumes && info.size() > 0;
        if (continues && (!std::filesystem::exists(fingerprintPath, ignored) ||
                          readFile(fingerprintPath) != fingerprint)) {
            throw Error({.file = toUtf8(path),
                         .cause = "cannot be resumed, because it is not of this scene, these "
                                  "values and this shard. Without --resume the sweep starts over"});
        }
        writeFile(path, sweepHeader(plan) + (continues ? keptRows() : ""));
        writeFile(fingerprintPath, fingerprint);
    }
    if (!(path == standardOutput ? m_file->open(standardOutputDescriptor, QIODevice::WriteOnly)
                                 : m_file->open(QIODevice::Append))) {
        throw Error(
            {.file = toUtf8(path), .cause = "cannot be written: " + lastFailureOf(*m_file)});
    }
    write(isRegularFile ? "" : sweepHeader(plan));
}

SweepTable::~SweepTable() = default;

/// Returns the existing rows of successful runs. A failed run's row has an error in its last cell,
/// and a truncated row has no line end. Throws if the file holds anything that would be lost.
std::string SweepTable::keptRows() {
    const auto fieldsOf = [](std::string_view line) {
        std::vector<std::string> fields;
        forEachCsvField(line, ',', [&](std::string_view field) { fields.emplace_back(field); });
        return fields;
    };
    QFile old(m_file->fileName());
    if (!old.open(QIODevice::ReadOnly)) {
        throw Error({.file = toUtf8(m_path), .cause = "cannot be read: " + lastFailureOf(old)});
    }
    const std::vector<std::string> header = fieldsOf(trimmed(sweepHeader(m_plan)));
    std::string kept;
    for (int number = 1; !old.atEnd(); ++number) {
        const std::string line = decodeText(old.readLine().toStdString());
        const std::vector<std::string> fields = fieldsOf(trimmed(line));
        if (fields.empty() || (number == 1 && fields == header)) {
            continue;
        }
        const std::optional<std::int64_t> run = parseWholeNumber(fields.front());
        const bool isWhole = line.ends_with('\n');
        if (number == 1 || !run || fields.size() > header.size() ||
            (isWhole && fields.size() < header.size())) {
            throw Error(
                {.file = toUtf8(m_path),
                 .line = number,
                 .cause =
                     "cannot be resumed, because it has columns or rows that the sweep did not "
                     "write, and those would be lost. Move them to another file first"});
        }
        if (isWhole && fields.back().empty() && m_kept.insert(*run).second) {
            kept += concat(trimmed(line), "\n");
        }
    }
    return kept;
}

void SweepTable::write(const std::string& text) {
    if (m_file->write(text.data(), std::ssize(text)) != std::ssize(text) || !m_file->flush()) {
        throw Error(
            {.file = toUtf8(m_path), .cause = "cannot be written: " + lastFailureOf(*m_file)});
    }
}

} // namespace shoal
