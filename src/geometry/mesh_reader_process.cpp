#include "geometry/mesh_reader_process.h"

#include "core/error.h"
#include "core/input_file.h"
#include "core/stopwatch.h"
#include "core/text.h"
#include "geometry/mesh_reader/protocol.h"

// With these two settings, Boost needs no compiled library.
#define BOOST_DLL_USE_STD_FS
#define BOOST_PROCESS_USE_STD_FS

#include <boost/dll/runtime_symbol_info.hpp>

#include <algorithm>
#include <random>
#include <thread>
#include <utility>
// Boost 1.86 moved this interface to "v1".
#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/io.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/io.hpp>
namespace process = boost::process;
#endif

namespace shoal {

/// Returns the folder in which the build expects the reader. cmake/mesh_reader_folder.cmake defines
/// this function.
const char* meshReaderFolder();

namespace {

constexpr std::chrono::milliseconds readerPollInterval(2);
/// The reader limits its own processor time. A wall-clock timeout also catches one that is blocked.
constexpr double wallSecondsPerProcessorSecond = 5;

/// Looks beside the running program, which is where a game ships the reader, and then beside
/// the shared library and in the folders that belong to this build or installation of Shoal.
FilePath findMeshReader() {
    std::error_code ignored;
    const FilePath program = boost::dll::program_location(ignored);
    // This is libshoal if Shoal is a shared library. Otherwise it is the name by which the program
    // was started, which may lack a folder.
    const FilePath binary = boost::dll::this_line_location(ignored);
    const FilePath home =
        std::filesystem::weakly_canonical(binary.has_parent_path() ? binary : program, ignored)
            .parent_path();
    for (const FilePath& folder :
         {program.parent_path(), home, home / pathFromUtf8(meshReaderFolder()), home / "../bin"}) {
        if (FilePath reader = folder / SHOAL_MESH_READER_NAME;
            reader.is_absolute() && std::filesystem::is_regular_file(reader, ignored)) {
            return reader;
        }
    }
    throw Error({.cause = concat("cannot be read, because the program " SHOAL_MESH_READER_NAME
                                 " is missing; it belongs in ",
                                 toUtf8(program.parent_path()))});
}

/// A new private folder, which the destructor removes with its contents. Results pass through files
/// rather than a pipe, which would take the place of a standard stream that the host has closed.
class TemporaryFolder {
public:
    TemporaryFolder() {
        std::random_device random;
        do {
            m_path = std::filesystem::temp_directory_path() / concat("shoal-mesh-", random());
        } while (!std::filesystem::create_directory(m_path));
        std::error_code ignored;
        std::filesystem::permissions(m_path, std::filesystem::perms::owner_all, ignored);
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(m_path, ignored);
    }

    const FilePath& path() const { return m_path; }

private:
    FilePath m_path;
};

/// A running reader, which the destructor kills if it has not ended.
class ReaderProcess {
public:
    ReaderProcess(const FilePath& file, const FilePath& resultFolder, ModelUnits units)
        : m_child(process::exe = findMeshReader().native(),
                  process::args =
                      std::vector{file.native(), resultFolder.native(),
                                  FilePath(units == ModelUnits::Raw ? meshReader::rawUnits
                                                                    : meshReader::unitsFromFile)
                                      .native()},
                  (process::std_out & process::std_err) > process::null) {}
    ReaderProcess(const ReaderProcess&) = delete;
    ReaderProcess& operator=(const ReaderProcess&) = delete;
    ~ReaderProcess() {
        std::error_code ignored;
        if (m_child.running(ignored)) {
            // Older versions of Boost leave a zombie after `terminate`, unless another handle
            // waits.
            process::pid_t id = m_child.id();
            process::child waiter(id);
            m_child.terminate(ignored);
            waiter.wait(ignored);
            waiter.detach();
        }
        m_child.detach();
    }

    /// Returns when the reader has ended or the time is up.
    void wait(double seconds, const Progress& progress) {
        for (const Stopwatch waited; m_child.running() && waited.seconds() < seconds;) {
            progress.checkCancelled();
            std::this_thread::sleep_for(readerPollInterval);
        }
    }

private:
    process::child m_child;
};

std::vector<glm::vec3> readResult(const FilePath& folder) {
    if (std::filesystem::exists(folder / meshReader::errorFile)) {
        throw Error({.cause = readFile(folder / meshReader::errorFile)});
    }
    if (!std::filesystem::exists(folder / meshReader::cornersFile)) {
        throw Error({.cause = "is damaged or cut short: reading it failed, or took too much time "
                              "or memory"});
    }
    const std::string bytes = readFile(folder / meshReader::cornersFile);
    std::vector<glm::vec3> corners(bytes.size() / sizeof(glm::vec3));
    std::copy_n(bytes.data(), corners.size() * sizeof(glm::vec3),
                reinterpret_cast<char*>(corners.data()));
    return corners;
}

} // namespace

std::vector<glm::vec3> runMeshReader(const FilePath& file, std::uintmax_t fileBytes,
                                     ModelUnits units, const Progress& progress) {
    try {
        const TemporaryFolder folder;
        ReaderProcess(file, folder.path(), units)
            .wait(wallSecondsPerProcessorSecond * meshReader::processorSeconds(fileBytes),
                  progress);
        return readResult(folder.path());
    } catch (const std::system_error& error) {
        throw Error({.cause = concat("cannot be read, because " SHOAL_MESH_READER_NAME
                                     " could not be run (",
                                     error.what(), ")")});
    }
}

} // namespace shoal
