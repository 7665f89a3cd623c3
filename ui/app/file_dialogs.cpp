#include "app/file_dialogs.h"

#include <QFileDialog>
#include <QMessageBox>

namespace shoal {

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QString& filter, const QString& suffix) {
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    // Its own question would be about the name as it was typed, which may lack the suffix.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().front();
        if (!path.endsWith("." + suffix, Qt::CaseInsensitive)) {
            path += "." + suffix;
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

void showFailure(QWidget* parent, const QString& headline, const QString& reason) {
    QMessageBox box(QMessageBox::Warning, "Shoal", headline + "\n\n" + reason, QMessageBox::Ok,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace shoal
