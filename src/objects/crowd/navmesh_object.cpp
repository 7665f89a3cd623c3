#include "objects/crowd/navmesh_object.h"

#include "core/text.h"
#include "objects/crowd/crowd_starters.h"
#include "objects/crowd/navmesh_look.h"
#include "objects/guide_source.h"
#include "sim/scheduled.h"

#include <deque>

namespace shoal {
namespace {

/// The simulated time that is allowed for building one cell. It is a few times the real cost, so
/// that a run rarely has to wait.
constexpr double secondsPerNavmeshCell = 2e-6;

struct NavmeshSettings : NavmeshRules {
    bool showPolygons = false;
    bool showReasons = false;
};

const PropertyTable<NavmeshSettings>& navmeshTable() {
    using S = NavmeshSettings;
    const Range sizes{1e-4, 1e5};
    static const auto table =
        PropertyTable<S>()
            .add(&S::agentRadius, {.key = "agent_radius",
                                   .label = "Agent radius",
                                   .unit = "m",
                                   .range = sizes,
                                   .help = "The polygons keep this far from walls and drops."})
            .add(&S::agentHeight, {.key = "agent_height",
                                   .label = "Agent height",
                                   .unit = "m",
                                   .range = sizes,
                                   .help = "A floor needs this much room above it."})
            .add(&S::maxSlope, {.key = "max_slope",
                                .label = "Max slope",
                                .unit = "°",
                                .range = {0, 80},
                                .help = "The steepest floor that can be walked."})
            .add(&S::maxClimb, {.key = "max_climb",
                                .label = "Max climb",
                                .unit = "m",
                                .range = {0, 1e5},
                                .help = "The highest step that can be taken, up or down.",
                                .usualMax = 1.5})
            .add(&S::cellSize,
                 {.key = "cell_size",
                  .label = "Cell size",
                  .unit = "m",
                  .range = {0, 1e5},
                  .help = "The obstacles are sampled in cells of this size. 0 is a quarter of the "
                          "agent's radius, or more in a large level.",
                  .zeroMeans = "Auto"})
            .add(&S::showPolygons, {.key = "show_polygons",
                                    .label = "Always polygons",
                                    .help = "Draws its polygons also while it is not selected."})
            .add(&S::showReasons,
                 {.key = "show_reasons",
                  .label = "Always reasons",
                  .help = "Marks the floors that are too steep, too low or too narrow, also while "
                          "the navmesh is not selected."})
            .section({"Look"}, {"show_polygons", "show_reasons"});
    return table;
}

/// Remembers the latest navigation meshes, because every edit at frame 0 starts the run again. It
/// is thread-safe.
class NavmeshLibrary {
public:
    std::shared_ptr<const Navmesh> navmesh(const NavmeshLayout& layout, const Progress& progress) {
        constexpr std::size_t mostKept = 3;
        const std::uint64_t fingerprint = fingerprintOf(layout);
        {
            const std::scoped_lock lock(m_mutex);
            if (const auto found = std::ranges::find(m_entries, fingerprint, &Entry::first);
                found != m_entries.end()) {
                return found->second;
            }
        }
        auto built = std::make_shared<const Navmesh>(buildNavmesh(layout, progress));
        const std::scoped_lock lock(m_mutex);
        m_entries.emplace_front(fingerprint, built);
        m_entries.resize(std::min(m_entries.size(), mostKept));
        return built;
    }

private:
    using Entry = std::pair<std::uint64_t, std::shared_ptr<const Navmesh>>;

    std::mutex m_mutex;
    std::deque<Entry> m_entries;
};

class NavmeshObject final : public Behaviour, public GuideSource {
public:
    explicit NavmeshObject(std::shared_ptr<NavmeshLibrary> library)
        : m_library(std::move(library)) {}

    std::unique_ptr<Behaviour> clone() const override {
        return std::make_unique<NavmeshObject>(*this);
    }

    void start(const Context& context, ParticleStore& /*particles*/) override {
        m_settings = navmeshTable().read(context.self.keys);
        if (context.world.dimensions == 3) {
            m_layout = presentLayout(context);
            m_navmesh.set(m_library->navmesh(m_layout, context.progress));
        }
    }

    void update(const Context& context, ParticleStore& /*particles*/,
                std::string_view /*key*/) override {
        m_settings = navmeshTable().read(context.self.keys);
        if (context.frame == 0) {
            beginStep(context);
        }
    }

    /// A running job is not interrupted, so the next one takes up all the changes made meanwhile.
    void beginStep(const Context& context) override {
        if (!m_navmesh.value() || m_navmesh.isBusy()) {
            return;
        }
        if (NavmeshLayout layout = presentLayout(context); layout != m_layout) {
            m_layout = std::move(layout);
            m_navmesh.start(context, secondsPerNavmeshCell * cellCountOf(m_layout),
                            [layout = m_layout, library = m_library](const Progress& progress) {
                                // Crowds tell a new navmesh by its address, so that must not
                                // depend on what the library remembers.
                                return std::make_shared<const Navmesh>(
                                    *library->navmesh(layout, progress));
                            });
        }
    }

    void endStep(const Context& context) override { m_navmesh.collect(context); }

    void describe(const Context& context, Picture& picture) const override {
        if (const std::shared_ptr<const Navmesh>& navmesh = m_navmesh.value()) {
            describeNavmesh(navmesh, m_settings.showPolygons || context.selected,
                            m_settings.showReasons || context.selected, context, picture);
            picture.readings = {{"Polygons", "", double(navmesh->polygonCount)},
                                {"Area", "m²", navmesh->area}};
            picture.automaticValues = {{"cell_size", navmesh->cellSize}};
        }
    }

    std::string warning(const Context& /*context*/) const override {
        const Navmesh* navmesh = m_navmesh.value().get();
        if (!navmesh) {
            return "a 2D world needs no navmesh. Its crowds walk round the obstacles by themselves";
        }
        if (!navmesh->ground) {
            return "nothing is walkable. It needs a floor: walls as the world's boundary, or an "
                   "obstacle whose top is wide and flat enough";
        }
        return navmesh->cellSize > m_settings.agentRadius
                   ? concat(
                         "its cells of ", roundedTo(navmesh->cellSize, 0.01),
                         " m are larger than the agent's radius, so it may miss doors and stairs")
                   : "";
    }

    std::vector<std::optional<double>> measure(const Context& /*context*/) const override {
        const Navmesh none;
        const Navmesh& navmesh = m_navmesh.value() ? *m_navmesh.value() : none;
        return {double(navmesh.polygonCount), navmesh.area};
    }

    Activity activity(const Context& /*context*/) const override {
        return m_navmesh.isBusy() ? Activity::Moving : Activity::Idle;
    }

    void hash(Hasher& hasher) const override {
        m_navmesh.hash(hasher);
        hasher.add(m_navmesh.value() ? m_navmesh.value()->polygonCount : 0);
    }

    std::size_t bytes() const override {
        return sizeof *this + (m_navmesh.value() ? m_navmesh.value()->bytes() : 0);
    }

    const GuideSource* guide() const override { return this; }
    Route route(const Instance& /*self*/, const WorldSettings& /*world*/) const override {
        return m_navmesh.value();
    }

private:
    NavmeshLayout presentLayout(const Context& context) const {
        NavmeshLayout layout{.rules = static_cast<const NavmeshRules&>(m_settings),
                             .obstacles = context.surroundings().obstacles().all()};
        std::erase_if(layout.obstacles,
                      [](const Obstacle& obstacle) { return obstacle.hasMotion; });
        if (context.world.boundary == Boundary::Walls) {
            layout.walls = context.world.bounds;
        }
        return layout;
    }

    std::shared_ptr<NavmeshLibrary> m_library;
    NavmeshSettings m_settings;
    /// The layout with which the latest build was started.
    NavmeshLayout m_layout;
    /// It has no value in a 2D world.
    Scheduled<Navmesh> m_navmesh;
};

} // namespace

ObjectType navmeshType() {
    return {{.name = std::string(navmeshTypeName),
             .label = "Navmesh",
             .help = "The floors, ramps and stairs on which a crowd can walk.",
             .icon = "land-plot",
             .synonyms = "navigation mesh recast detour walkable floor stairs",
             .family = "crowds",
             .common = commonTable(Color::fromHex(0x2fc4d9), false),
             .properties = navmeshTable().properties(),
             .hasPlace = false},
            {.create =
                 [library = std::make_shared<NavmeshLibrary>()] {
                     return std::make_unique<NavmeshObject>(library);
                 },
             .metrics = {"polygons", "area"},
             .starterKeys = starterNavmesh,
             .startOrder = StartOrder::Grounds}};
}

} // namespace shoal
