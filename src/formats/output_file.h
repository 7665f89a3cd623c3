#pragma once

#include "core/paths.h"

#include <memory>
#include <string>
#include <string_view>

class QFileDevice;

namespace shoal {

/// The file name that stands for standard output.
inline constexpr std::string_view standardOutput = "-";
inline constexpr int standardOutputDescriptor = 1;

/// Writes a file atomically: until `commit` succeeds, an existing file of that name is unchanged.
/// Standard output ("-"), pipes and devices are written directly.
///
/// Every failure throws an Error that names the file.
class OutputFile {
public:
    explicit OutputFile(FilePath path);
    ~OutputFile();

    void write(std::string_view text);
    void commit();

private:
    [[noreturn]] void fail() const;

    FilePath m_path;
    std::unique_ptr<QFileDevice> m_file;
};

/// Returns why the latest operation on a file failed. Call it right after the failure.
std::string lastFailureOf(const QFileDevice& file);

/// Writes a whole file through an OutputFile.
void writeFile(const FilePath& path, std::string_view text);

} // namespace shoal
