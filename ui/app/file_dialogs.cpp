#include "app/file_dialogs.h"

#include <QFileDialog>
#include <QMessageBox>

namespace shoal {

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QString& filter, const QString& suffix) {
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().front();
    if (path.endsWith("." + suffix, Qt::CaseInsensitive)) {
        return path;
    }
    // The dialog has asked only about the name as it was typed.
    path += "." + suffix;
    QMessageBox question(QMessageBox::Question, title,
                         QFileDialog::tr("%1 already exists. Replace it?").arg(path),
                         QMessageBox::Yes | QMessageBox::No, parent);
    question.setTextFormat(Qt::PlainText);
    return !QFileInfo::exists(path) || question.exec() == QMessageBox::Yes ? path : QString();
}

void showFailure(QWidget* parent, const QString& headline, const QString& reason) {
    QMessageBox box(QMessageBox::Warning, "Shoal", headline + "\n\n" + reason, QMessageBox::Ok,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace shoal
