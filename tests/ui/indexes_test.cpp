#include "indexes/compare_dialog.h"
#include "panels/banner.h"
#include "support/suite.h"
#include "window/editor_fixture.h"

#include <QTableWidget>

namespace shoal::test {

class EditorIndexesTest : public EditorFixture {
    Q_OBJECT

private slots:
    void aCloudAndAProbeAreAddedAndTheOverlayFollowsTheIndex() {
        keys("ctrl+n");
        choose({"Add", "Cloud"});
        choose({"Add", "Probe"});
        settled();
        QVERIFY(labelText("Found now").toInt() > 0);
        const std::size_t ownLines = settled().pictures[1].lines.size();
        keys("i");
        VERIFY_CONTAINS(settled().overlayCaption, "grid: 200 bodies");
        QVERIFY(settled().pictures[1].lines.size() > ownLines);
        click(treePoint("World"));
        unfoldInspector();
        pick("spatial_index", "Sweep and prune");
        VERIFY_CONTAINS(settled().overlayCaption, "sweep");
        QCOMPARE(settled().pictures[1].lines.size(), ownLines);
        keys("i");
        QVERIFY(settled().overlay.empty());
    }

    void compareIndexesFillsItsTable() {
        open("'objects': [{'type': 'cloud', 'count': 300}]");
        choose({"Index", "Compare"});
        EVENTUALLY_VERIFY(labelText("comparison").startsWith("300 particles at frame 0"));
        QCOMPARE(find<QTableWidget>()->item(0, 3)->text(), QString("44\u202F850"));
        QVERIFY(find<QTableWidget>()->item(3, 3)->text().size() < 6);
    }

    void aLongComparisonLeavesTheEditorFreeAndEndsWithIt() {
        open("'objects': [{'type': 'cloud', 'count': 400000, 'radius': 0.5, 'collide': false, "
             "'visible': false}]");
        choose({"Index", "Compare"});
        activate(find<CompareDialog>());
        activate(&window());
        keys("period");
        QCOMPARE(settled().index, 1);
        QCOMPARE(labelText("comparison"), "Measuring…");
    }

    void aCloudThatDoesNotFitIsSaidSo() {
        open("'objects': [{'type': 'cloud'}]");
        enter("radius", "5");
        settled();
        QVERIFY(find<Banner>()->isVisible() && find<Banner>()->text().contains("do not fit"));
        keys("ctrl+z");
        settled();
        QVERIFY(!find<Banner>()->isVisible());
    }
};

SHOAL_TEST(EditorIndexesTest)

} // namespace shoal::test

#include "indexes_test.moc"
