#include "kit/file_dialogs.h"

#include "formats/film.h"

#include <QFileDialog>
#include <QMessageBox>

namespace shoal {

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QList<FileType>& types) {
    QStringList filters;
    for (const FileType& type : types) {
        filters << QString("%1 (*.%2)").arg(type.label, type.suffix);
    }
    QFileDialog dialog(parent, title, suggestion, filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto chosenSuffix = [&] {
        return types.value(filters.indexOf(dialog.selectedNameFilter()), types.front()).suffix;
    };
    dialog.setDefaultSuffix(chosenSuffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&] { dialog.setDefaultSuffix(chosenSuffix()); });
    // Qt's own confirmation would check the name as typed, which may lack the suffix.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().front();
        if (std::ranges::count(types, QFileInfo(path).suffix().toLower(), &FileType::suffix) == 0) {
            path += "." + chosenSuffix();
        }
        QMessageBox question(QMessageBox::Question, title,
                             QFileDialog::tr("%1 already exists. Replace it?").arg(path),
                             QMessageBox::Yes | QMessageBox::No, parent);
        question.setTextFormat(Qt::PlainText);
        question.setDefaultButton(QMessageBox::No);
        if (!QFileInfo::exists(path) || question.exec() == QMessageBox::Yes) {
            return path;
        }
    }
    return {};
}

QString askWhereToSaveFilm(QWidget* parent, const SuggestPath& suggest) {
    QList<FileType> types{{QFileDialog::tr("MP4 film"), "mp4"},
                          {QFileDialog::tr("GIF"), "gif"},
                          {QFileDialog::tr("Numbered pictures"), "png"}};
    if (!hasFfmpeg()) {
        types = {types.back()};
        if (QMessageBox::question(
                parent, "Shoal",
                QFileDialog::tr(
                    "An MP4 or a GIF needs the program ffmpeg; on Debian, install the package "
                    "ffmpeg.\n\nWrite numbered PNG pictures instead?")) != QMessageBox::Yes) {
            return {};
        }
    }
    return askWhereToSave(parent, QFileDialog::tr("Export"), suggest("." + types.front().suffix),
                          types);
}

void showFailure(QWidget* parent, const QString& headline, const QString& reason) {
    QMessageBox box(QMessageBox::Warning, "Shoal", headline + "\n\n" + reason, QMessageBox::Ok,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace shoal
