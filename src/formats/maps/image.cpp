#include "formats/maps/image.h"

#include "core/input_file.h"
#include "core/text.h"
#include "formats/maps/symbol_table.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace shoal {
namespace {

/// Detects a truncated JPEG or BMP file, for which Qt would invent the missing pixels. A JPEG must
/// have an end marker after its last scan, and a BMP states its own size.
bool isTruncated(const QByteArray& format, const QByteArray& bytes) {
    if (format == "jpeg") {
        return bytes.lastIndexOf("\xFF\xD9") < bytes.lastIndexOf("\xFF\xDA");
    }
    return format == "bmp" && bytes.size() > 6 &&
           qFromLittleEndian<quint32>(bytes.constData() + 2) > bytes.size();
}

QImage decode(const std::string& contents) {
    constexpr int maxMebibytes = 512;
    QByteArray bytes = QByteArray::fromRawData(contents.data(), std::ssize(contents));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    const QByteArray format = reader.format();
    if (!QByteArrayList({"png", "pgm", "pbm", "ppm", "bmp", "jpeg"}).contains(format)) {
        throw Error({.cause = contents.empty() ? "the file is empty"
                                               : "it is not a PNG, PGM, BMP or JPEG image"});
    }
    QImageReader::setAllocationLimit(maxMebibytes);
    reader.setAutoTransform(true);
    QImage image;
    if (const QSize size = reader.size(); size.isValid() && !isTruncated(format, bytes)) {
        requireMapSize(size.width(), size.height());
        image = reader.read();
    }
    if (image.isNull()) {
        throw Error({.cause = "the image is damaged, or cut short"});
    }
    return image;
}

} // namespace

Image readImage(const FilePath& path) {
    const QImage decoded = inFile(toUtf8(path), [&] {
                               return decode(readFile(path));
                           }).convertToFormat(QImage::Format_RGBA8888);
    const auto* pixels = reinterpret_cast<const Image::Pixel*>(decoded.constBits());
    return {decoded.width(),
            decoded.height(),
            {pixels, pixels + std::ptrdiff_t(decoded.width()) * decoded.height()}};
}

std::string writePngMap(const Grid& grid) {
    QImage image(grid.width(), grid.height(), QImage::Format_Grayscale8);
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(grid.row(y), image.scanLine(y),
                               [](Terrain terrain) { return terrain == wallTerrain ? 0 : 255; });
    }
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data().toStdString();
}

} // namespace shoal
