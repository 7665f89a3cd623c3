#pragma once

#include <memory>
#include <string>
#include <string_view>

class QFileDevice;

namespace shoal {

inline constexpr std::string_view standardOutput = "-";

/// A file that appears whole or not at all: until `commit` succeeds, an old file of that name stays
/// as it was. Standard output ("-"), pipes and devices are written directly.
///
/// Every failure throws Error, which names the file.
class OutputFile {
public:
    explicit OutputFile(std::string path);
    ~OutputFile();

    void write(std::string_view text);
    void commit();

private:
    [[noreturn]] void fail() const;

    std::string m_path;
    std::unique_ptr<QFileDevice> m_file;
};

void writeFile(const std::string& path, std::string_view text);

} // namespace shoal
