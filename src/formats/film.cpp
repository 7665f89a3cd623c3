#include "formats/film.h"

#include "core/error.h"
#include "core/paths.h"
#include "core/text.h"
#include "formats/output_file.h"

#include <QBuffer>
#include <QImage>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace shoal {
namespace {

constexpr int pollMilliseconds = 50;
/// The highest frame rate of a GIF. Its delays are in hundredths of a second, and players lengthen
/// any delay below two.
constexpr double maxGifFrameRate = 50;

QStringList encodingOf(const FilePath& path, double frameRate) {
    if (extensionOf(path) == ".gif") {
        // Each picture gets its own palette, because a shared one would need the whole film first.
        return {"-vf",
                QString("fps=%1,split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse="
                        "new=1:dither=bayer:bayer_scale=4")
                    .arg(std::min(frameRate, maxGifFrameRate)),
                "-f", "gif"};
    }
    // Players take an untagged film of this size for BT.709, while ffmpeg would convert to BT.601.
    const QString filters =
        "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,"
        "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv";
    return {"-vf", filters,     "-c:v",       "libx264", "-crf",
            "20",  "-movflags", "+faststart", "-f",      "mp4"};
}

} // namespace

void writePng(const FilePath& path, int width, int height, Pixels pixels) {
    QBuffer bytes;
    if (!QImage(pixels.data(), width, height, QImage::Format_RGBX8888)
             .convertToFormat(QImage::Format_RGB888)
             .save(&bytes, "png")) {
        throw Error({.file = toUtf8(path), .cause = "there is not enough memory for the picture"});
    }
    writeFile(path, {bytes.data().constData(), std::size_t(bytes.size())});
}

bool hasFfmpeg() {
    return !QStandardPaths::findExecutable("ffmpeg").isEmpty();
}

/// ffmpeg writes to a temporary file. It never sees the user's file name, which it might take for a
/// flag or a protocol.
struct Film::Impl {
    explicit Impl(const FilePath& file) : path(file), output(file) {}
    Impl(const Impl&) = delete;
    Impl& operator=(const Impl&) = delete;
    ~Impl() {
        ffmpeg.kill();
        ffmpeg.waitForFinished();
    }

    [[noreturn]] void fail(const Progress& progress) {
        progress.report(1); // Ctrl+C ends ffmpeg too. In that case this throws Cancelled.
        const QString message = QString::fromUtf8(ffmpeg.readAllStandardError()).trimmed();
        throw Error({.file = toUtf8(path),
                     .cause = "ffmpeg failed: " + (message.isEmpty() ? ffmpeg.errorString()
                                                                     : message.section('\n', 0, 0))
                                                      .toStdString()});
    }

    FilePath path;
    OutputFile output;
    QTemporaryDir folder;
    QString encoded = folder.filePath("film");
    QProcess ffmpeg;
};

Film::Film(const FilePath& path, int width, int height, double frameRate) {
    if (!hasFfmpeg()) {
        throw Error({.file = toUtf8(path),
                     .cause = "a film needs the program ffmpeg; on Debian, install the package "
                              "ffmpeg. Or give a name that ends in .png, for numbered pictures"});
    }
    m_impl = std::make_unique<Impl>(path);
    if (!m_impl->folder.isValid()) {
        throw Error({.file = toUtf8(path),
                     .cause = "there is no temporary folder: " +
                              m_impl->folder.errorString().toStdString()});
    }
    m_impl->ffmpeg.start(QStandardPaths::findExecutable("ffmpeg"),
                         QStringList{"-v", "error", "-xerror", "-f", "rawvideo", "-pix_fmt", "rgb0",
                                     "-s", QString("%1x%2").arg(width).arg(height), "-framerate",
                                     QString::fromStdString(toText(frameRate)), "-i", "pipe:0"} +
                                 encodingOf(path, frameRate)
                             << "file:" + m_impl->encoded);
    if (!m_impl->ffmpeg.waitForStarted()) {
        m_impl->fail({});
    }
}

Film::~Film() = default;

void Film::add(Pixels pixels, const Progress& progress) {
    QProcess& ffmpeg = m_impl->ffmpeg;
    ffmpeg.write(reinterpret_cast<const char*>(pixels.data()), std::ssize(pixels));
    while (ffmpeg.bytesToWrite() > 0 && ffmpeg.state() == QProcess::Running) {
        progress.checkCancelled();
        ffmpeg.waitForBytesWritten(pollMilliseconds);
    }
    if (ffmpeg.state() != QProcess::Running) {
        m_impl->fail(progress);
    }
}

void Film::commit(const Progress& progress) {
    QProcess& ffmpeg = m_impl->ffmpeg;
    ffmpeg.closeWriteChannel();
    while (ffmpeg.state() == QProcess::Running) {
        progress.checkCancelled();
        ffmpeg.waitForFinished(pollMilliseconds);
    }
    // ffmpeg 5.1 may exit with 0 after a failed write, so its messages count too.
    ffmpeg.setReadChannel(QProcess::StandardError);
    const bool hasFailed = ffmpeg.peek(ffmpeg.bytesAvailable()).contains("Error ");
    QFile encoded(m_impl->encoded);
    if (hasFailed || ffmpeg.exitStatus() != QProcess::NormalExit || ffmpeg.exitCode() != 0 ||
        !encoded.open(QIODevice::ReadOnly) || encoded.size() == 0) {
        m_impl->fail(progress);
    }
    for (QByteArray piece; !(piece = encoded.read(1 << 20)).isEmpty();) {
        m_impl->output.write({piece.constData(), std::size_t(piece.size())});
    }
    if (!encoded.atEnd()) {
        throw Error({.file = toUtf8(m_impl->path),
                     .cause = "a temporary file failed: " + lastFailureOf(encoded)});
    }
    m_impl->output.commit();
}

} // namespace shoal
