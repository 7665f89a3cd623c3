#include "panels/notes_panel.h"

#include "document/document.h"
#include "kit/notes_text.h"

namespace shoal {

NotesPanel::NotesPanel(const Document& document) : m_document(document) {
    setAccessibleName(tr("Notes"));
    setFocusPolicy(Qt::TabFocus);
    setPlaceholderText(tr("Select World to write notes in the Inspector."));
    connect(&document, &Document::sceneChanged, this, &NotesPanel::refresh);
    connect(&document, &Document::sceneReplaced, this, &NotesPanel::refresh);
}

bool NotesPanel::hasNotes() const {
    return !m_document.scene().description["notes"].text().empty();
}

void NotesPanel::refresh() {
    const Value& description = m_document.scene().description;
    const QString text = notesAsRichText(QString::fromStdString(description["title"].text()),
                                         QString::fromStdString(description["notes"].text()));
    if (std::exchange(m_shown, text) != text) {
        setHtml(text);
    }
}

} // namespace shoal
