#include "core/random.h"
#include "spatial/things.h"
#include "support/suite.h"

#include <rapidcheck.h>

namespace shoal::test {
namespace {

/// Generates random entities and queries in one of several styles, each of which is hard for some
/// index.
template <int D>
struct RandomCases {
    Random random;
    int style;

    Vector<D> place() {
        Vector<D> point;
        for (int axis = 0; axis < D; ++axis) {
            point[axis] =
                // Style 0 is on cell edges.
                style == 0 ? random.below(13) - 6 : random.uniform(-10, 10);
        }
        if (style == 1) { // Style 1 has two clusters that are far apart.
            point = point / 4.0 + (random.chance(0.5) ? 1e5 : 0);
        }
        return style == 2 && random.chance(0.05) ? point * 1e7 : point;
    }

    double size() {
        return style == 0 ? random.below(3) / 2.0
                          : std::pow(10, random.uniform(-2, random.chance(0.97) ? 0.2 : 4));
    }

    Shape<D> shape() {
        Vector<D> edges;
        for (int axis = 0; axis < D; ++axis) {
            edges[axis] = 2 * size();
        }
        const int form = random.below(4);
        return form == 0   ? Shape<D>::point()
               : form == 1 ? Shape<D>::box(edges)
                           : Shape<D>::sphere(size());
    }

    Thing<D> thing() {
        return {place(), shape(), Flags(random.below(8)), Flags(random.below(8)),
                random.chance(0.2)};
    }

    Query<D> query() {
        Shape<D> large = shape();
        large = {large.half * 4.0, large.radius * 4};
        switch (random.below(4)) {
        case 0:
            return Intersects<D>{place(), large};
        case 1:
            return Contains<D>{place(), large};
        case 2: {
            Segment<D> segment{place(), place(), random.chance(0.5) ? 0 : size()};
            segment.to[0] = random.chance(0.4) ? segment.from[0] : segment.to[0];
            return Raytrace<D>{segment};
        }
        default:
            return Nearest<D>{place()};
        }
    }

    Options<D> options() {
        return {{Match(random.chance(0.5) ? 0 : random.below(5)), Flags(random.below(8))},
                random.chance(0.5) ? unlimited : std::size_t(random.below(12))};
    }
};

/// Counts the collisions by testing every pair exactly, which also checks the array index.
template <int D>
std::size_t countCollisions(const Things<D>& database, const std::deque<Thing<D>>& asRead) {
    std::vector<int> ids;
    database.forEach([&](int id) { ids.push_back(id); });
    std::size_t count = 0;
    for (const int a : ids) {
        for (const int b : ids) {
            count += a != b && (asRead[a].collisionFlags & asRead[b].flags) != 0 &&
                     overlapOf(asRead[a].shape, asRead[b].shape,
                               database.offset(asRead[a].position, asRead[b].position)) >= 0;
        }
    }
    return count;
}

template <int D>
void agreesWithTheArray(IndexKind kind, std::uint64_t seed) {
    RandomCases<D> cases{Random(seed), int(seed % 4)};
    Random& random = cases.random;
    Settings<D> settings{{IndexKind::Array, 1 + random.below(12), random.below(4),
                          random.chance(0.5) ? 0 : cases.size()}};
    if (random.chance(0.3)) {
        settings.wrap = {Vector<D>(-6), Vector<D>(7)};
    }
    std::deque<Thing<D>> things;
    Things<D> oracle({&things}, settings);
    settings.index = kind;
    Things<D> tested({&things}, settings);

    for (int round = 0; round < 8; ++round) {
        for (int adds = random.below(round == 0 ? 250 : 30); adds > 0; --adds) {
            things.push_back(cases.thing());
            RC_ASSERT(oracle.add(int(things.size()) - 1) == tested.add(int(things.size()) - 1));
        }
        for (int removals = random.below(round == 5 ? 300 : 15); removals > 0; --removals) {
            const int id = random.below(int(things.size()));
            RC_ASSERT(oracle.remove(id) == tested.remove(id));
        }
        if (random.chance(0.8)) {
            for (Thing<D>& thing : things) {
                thing.isStatic = thing.isStatic != random.chance(0.03);
                thing.isInert = random.chance(0.01);
                if (!thing.isStatic) {
                    thing.position = random.chance(0.1) || cases.style == 0
                                         ? cases.place()
                                         : thing.position + random.uniform(-0.3, 0.4);
                }
            }
            oracle.refresh();
            tested.refresh();
        }
        for (int queries = 0; queries < 12; ++queries) {
            const Query<D> query = cases.query();
            const Options<D> options = cases.options();
            RC_ASSERT(resultsOf(tested, query, options) == resultsOf(oracle, query, options));
        }
        const Options<D> options = cases.options();
        RC_ASSERT(collisionsOf(tested, options) == collisionsOf(oracle, options));
        Collisions all = collisionsOf(oracle);
        RC_ASSERT(collisionsOf(tested) == all);
        Collisions unordered = collisionsOf(tested, {.anyOrder = true});
        std::ranges::sort(all);
        std::ranges::sort(unordered);
        RC_ASSERT(unordered == all);

        const auto k = std::size_t(random.below(random.chance(0.9) ? 12 : 100));
        std::map<int, Results> nearest;
        tested.knnOfEach(k, [&](int id, int other, double distance) {
            nearest[id].emplace_back(other, distance);
        });
        oracle.forEach([&](int id) {
            RC_ASSERT(nearest[id] ==
                      resultsOf(oracle, Nearest<D>{things[id].position}, {.maximum = k}));
        });
    }
    RC_ASSERT(collisionsOf(tested).size() == countCollisions(tested, things));
}

} // namespace

class AgreementTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
            qputenv("RC_PARAMS", "seed=1 max_success=16 noshrink=1");
        }
    }

    void everyIndexAgreesWithTheArray_data() {
        QTest::addColumn<int>("kind");
        for (const IndexKind kind : {IndexKind::Auto, IndexKind::BinaryTree, IndexKind::PowerTree,
                                     IndexKind::Grid, IndexKind::Sweep}) {
            QTest::newRow(std::string(toText(kind)).c_str()) << int(kind);
        }
    }

    void everyIndexAgreesWithTheArray() {
        QFETCH(int, kind);
        const auto seeds = rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
        QVERIFY(
            rc::check([&] { agreesWithTheArray<2>(IndexKind(kind), scramble(*seeds + kind)); }));
        QVERIFY(
            rc::check([&] { agreesWithTheArray<3>(IndexKind(kind), scramble(*seeds + kind)); }));
    }
};

SHOAL_TEST(AgreementTest)

} // namespace shoal::test

#include "agreement_test.moc"
