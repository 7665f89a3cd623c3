#include "document/document.h"
#include "document/operations.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {

namespace {

Document::Change setMass(double mass) {
    return [mass](Scene& scene) {
        setChecked(scene, testSchema(), scene.find("ball")->id, KeyPath("mass"), mass);
    };
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

    double mass() const { return m_document.scene().find("ball")->keys["mass"].number(); }
    int undoSteps() { return m_document.history().count(); }

    Document m_document{testTypes()};

private slots:
    void init() { m_document.replace(sceneOf("'objects': [{'type': 'ball', 'mass': 2}]")); }

    void anEditIsOneUndoStepUnlessItChangesNothing() {
        QVERIFY(m_document.edit("Set", setMass(2)) && undoSteps() == 0);
        QVERIFY(m_document.edit("Set", setMass(3)) && undoSteps() == 1 && m_document.isModified());
        m_document.undo();
        QVERIFY(mass() == 2 && !m_document.isModified());
        m_document.redo();
        QCOMPARE(mass(), 3);
    }

    void aRefusedEditChangesNothingAndSaysWhy() {
        QString reason;
        const QObject listener;
        connect(&m_document, &Document::refused, &listener,
                [&](const QString& text) { reason = text; });
        QVERIFY(!m_document.edit("Set", setMass(-1)));
        QVERIFY(mass() == 2 && undoSteps() == 0);
        VERIFY_CONTAINS(reason.toStdString(), "mass");
    }

    void aTransactionKeepsItsLastValidUpdateAsOneUndoStep() {
        m_document.beginTransaction("Drag");
        for (const double value : {3, 4, -1}) {
            m_document.updateTransaction(setMass(value));
        }
        QVERIFY(mass() == 4 && undoSteps() == 0);
        m_document.commitTransaction();
        QVERIFY(mass() == 4 && undoSteps() == 1);
        m_document.undo();
        QCOMPARE(mass(), 2);
    }

    void undoDuringATransactionOnlyCancelsIt() {
        m_document.edit("Set", setMass(3));
        m_document.beginTransaction("Drag");
        m_document.updateTransaction(setMass(4));
        m_document.undo();
        m_document.updateTransaction(setMass(5));
        m_document.commitTransaction();
        QVERIFY(mass() == 3 && undoSteps() == 1);
    }

    void theSelectionFollowsObjectsThatComeAndGo() {
        const std::vector<ObjectId> ball = m_document.selection();
        QCOMPARE(ball.size(), 1U);
        m_document.edit("Delete", [&](Scene& scene) { deleteObjects(scene, testSchema(), ball); });
        QVERIFY(m_document.selection().empty());
        m_document.undo();
        QCOMPARE(m_document.selection(), ball);
    }
};

SHOAL_TEST(DocumentTest)

} // namespace shoal::test

#include "document_test.moc"
