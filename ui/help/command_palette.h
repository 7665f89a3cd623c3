#pragma once

#include <QDialog>

#include <functional>

class QLineEdit;
class QTreeWidget;

namespace shoal {

/// A command palette: a dialog that filters a list of entries as the user types.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    struct Entry {
        QIcon icon;
        QString name;
        /// The entry's menu path, or a short description.
        QString place;
        QString keys;
        /// Further text that the search matches at the beginnings of words, such as synonyms.
        QString searchText;
        /// What choosing the entry does. It is empty if the entry is disabled.
        std::function<void()> choose;
    };

    /// Shows the dialog and, after it has closed, runs the chosen entry.
    static void run(const std::vector<Entry>& entries, QWidget& window);

protected:
    bool eventFilter(QObject* field, QEvent* event) override;

private:
    CommandPalette(const std::vector<Entry>& entries, QWidget& window);
    void filter();
    const Entry* chosen() const;

    const std::vector<Entry>& m_entries;
    QLineEdit* m_field;
    QTreeWidget* m_list;
};

} // namespace shoal
