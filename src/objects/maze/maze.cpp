#include "objects/maze/maze.h"

#include "geometry/wall_grid.h"
#include "objects/fleet/fleet_settings.h"
#include "objects/guide_source.h"
#include "objects/maze/formula_heuristic.h"
#include "objects/maze/maze_look.h"
#include "objects/maze/maze_overlay.h"
#include "objects/maze/maze_scene.h"
#include "objects/maze/search_cache.h"
#include "sim/moving_objects.h"
#include "sim/world_state.h"

#include <algorithm>
#include <limits>

namespace shoal {
namespace {

/// Returns the collider for the maze's walls, or null if they have no height.
std::shared_ptr<const WallGrid> wallsOf(const std::shared_ptr<const Grid>& grid,
                                        const MazeSettings& settings, int dimensions) {
    static_assert(wallTerrain == 0);
    // In 2D the walls extend far out of the plane, so that their tops are never the nearest
    // surface.
    const double deep = (grid->width() + grid->height()) * settings.cellSize;
    const bool flat = dimensions == 2;
    if (!flat && settings.wallHeight == 0) {
        return nullptr;
    }
    return std::make_shared<WallGrid>(std::shared_ptr<const Terrain>(grid, grid->cells().data()),
                                      WallGrid::Layout{grid->width(), grid->height(),
                                                       settings.cellSize, flat ? -deep : 0,
                                                       flat ? deep : settings.wallHeight});
}

struct MazeCache final : Cache {
    std::vector<SearchCache> searches;
    std::shared_ptr<const MazeOverlay> overlay;

    bool isSearching() const { return std::ranges::any_of(searches, &SearchCache::isSearching); }
};

/// A maze and its search. The simulation state is only the searches' inputs and the number of
/// expansions allowed so far. The searches themselves are a cache that is derived from those.
class Maze final : public Behaviour, public GuideSource {
public:
    std::unique_ptr<Behaviour> clone() const override { return std::make_unique<Maze>(*this); }

    void start(const Context& context, ParticleStore& particles) override {
        m_settings = mazeTable().read(context.self.keys);
        m_inputs = {std::make_shared<const Grid>(gridOf(m_settings.rows)), m_settings.endpoints(),
                    static_cast<const SearchSettings&>(m_settings)};
        m_expansions =
            m_settings.live && m_settings.runsSearch ? std::numeric_limits<std::int64_t>::max() : 0;
        update(context, particles, {});
    }

    void update(const Context& context, ParticleStore& /*particles*/,
                std::string_view /*key*/) override {
        m_settings = mazeTable().read(context.self.keys);
        m_palette = std::make_shared<const CellImage::Palette>(mazePalette(context.self.color));
        m_walls = wallsOf(m_inputs.grid, m_settings, context.world.dimensions);
    }

    void influence(const Context& context, Interval interval,
                   Influences& influences) const override {
        if (m_walls) {
            addObstacle({m_walls}, interval, context, influences);
            Placement& placement = influences.obstacles.back().placement;
            placement = gridPlacement(placement, context.world);
        }
    }

    const GuideSource* guide() const override { return this; }

    Route route(const Instance& self, const WorldSettings& world) const override {
        return MazeCourse{m_inputs.grid,       m_inputs.ends.start,
                          m_inputs.ends.goal,  gridPlacement(self.placement, world),
                          m_settings.cellSize, world.dimensions == 2 ? 0 : m_settings.wallHeight};
    }

    void endStep(const Context& context) override {
        if (!m_settings.runsSearch) {
            return;
        }
        if (!m_settings.live) {
            m_expansions += m_settings.expansionsPerFrame;
        }
        const auto hasFormula = [](const SearchSettings& search) {
            return search.heuristic == Heuristic::Custom;
        };
        if (!m_settings.live || std::ranges::any_of(m_settings.searches(), hasFormula)) {
            std::ranges::for_each(updateCache(context).searches, &SearchCache::requireValues);
        }
    }

    void describe(const Context& context, Picture& picture) const override {
        const bool flat = context.world.dimensions == 2;
        const CellImage blank{.placement = gridPlacement(context.self.placement, context.world),
                              .cellSize = m_settings.cellSize,
                              .blockHeight = flat ? 0 : m_settings.wallHeight,
                              .palette = m_palette};
        MazeCache& cache = updateCache(context);
        const auto detailOf = [&](SearchCache& each) {
            MazeDetail detail = each.describe(blank, context.progress);
            detail.allowed = m_expansions;
            detail.yardstick =
                m_settings.compare.empty() ? ReferenceFigures() : each.yardstick(context.progress);
            return detail;
        };
        auto detail = std::make_shared<MazeDetail>(detailOf(cache.searches.front()));
        std::ranges::transform(std::span(cache.searches).subspan(1),
                               std::back_inserter(detail->rivals), detailOf);
        if (m_settings.overlay == Overlay::None) {
            cache.overlay.reset();
        } else if (!cache.overlay || !cache.overlay->isOf(m_settings.overlay, detail->inputs)) {
            cache.overlay =
                std::make_shared<MazeOverlay>(m_settings.overlay, detail->inputs, context.progress);
        }
        detail->overlay = cache.overlay;

        picture.extent = blank.placement.toWorld(Box{Vec3(0), detail->cells.size()});
        if (detail->inputs.showsEnds) {
            describeRoute(detail->cells, *detail, picture);
        }
        picture.cellImages.push_back(detail->cells);
        picture.detail = std::move(detail);
    }

    std::vector<std::optional<double>> measure(const Context& context) const override {
        const Search& now = updateSearch(context, 0);
        return {double(now.expanded()), double(now.frontierSize()), now.length()};
    }

    Activity activity(const Context& context) const override {
        if (m_settings.live || !m_settings.runsSearch) {
            return Activity::Idle;
        }
        const MazeCache& cache = updateCache(context);
        return cache.isSearching() ? Activity::Searching : Activity::Answered;
    }

    void hash(Hasher& hasher) const override {
        hasher.add(std::as_bytes(m_inputs.grid->cells()));
        for (const int number :
             {m_inputs.grid->width(), m_inputs.ends.start.x, m_inputs.ends.start.y,
              m_inputs.ends.goal.x, m_inputs.ends.goal.y, m_settings.expansionsPerFrame}) {
            hasher.add(number);
        }
        for (const SearchSettings& settings : m_settings.searches()) {
            for (const int number :
                 {int(settings.algorithm), int(settings.diagonal), int(settings.costs),
                  int(settings.heuristic), settings.agentSize, int(settings.nearest),
                  int(settings.smooth)}) {
                hasher.add(number);
            }
            hasher.add(settings.weight);
            if (settings.heuristic == Heuristic::Custom) {
                hasher.add(settings.custom.identity);
            }
        }
        hasher.add(m_expansions);
    }

    /// The cells count twice, because both the scene's rows and the grid hold them.
    std::size_t bytes() const override { return sizeof *this + 2 * m_inputs.grid->cells().size(); }

private:
    /// Returns the grid's placement, in which columns run along local x and rows along local z.
    static Placement gridPlacement(const Placement& own, const WorldSettings& world) {
        const Placement upright{.axes = Mat3(Vec3(1, 0, 0), Vec3(0, 0, 1), Vec3(0, -1, 0))};
        return world.dimensions == 2 ? own * upright : own;
    }

    bool showsEnds(const Context& context) const {
        if (m_settings.runsSearch) {
            return true;
        }
        bool hasFleet = false;
        const std::string& name = context.state.entityOf(context.self.serial).name;
        for (const Entity& entity : context.state.entities) {
            if (entity.active && entity.instance.keys["follow"].text() == name) {
                if (entity.type->name != fleetTypeName) {
                    return true;
                }
                hasFleet = true;
            }
        }
        return !hasFleet;
    }

    /// Returns one search, brought up to the current frame in the cache. The maze's own is number
    /// 0.
    const Search& updateSearch(const Context& context, std::size_t number) const {
        std::vector<SearchCache>& searches = context.cache<MazeCache>().searches;
        searches.resize(1 + m_settings.compare.size());
        return searches[number].advanceTo({m_inputs.grid, m_inputs.ends,
                                           withFormulaBound(m_settings.searches()[number], context),
                                           showsEnds(context)},
                                          m_expansions, context.progress);
    }

    /// Brings all the cached searches up to the current frame, and returns the cache. This never
    /// changes the simulation state.
    MazeCache& updateCache(const Context& context) const {
        for (std::size_t number = 0; number <= m_settings.compare.size(); ++number) {
            updateSearch(context, number);
        }
        return context.cache<MazeCache>();
    }

    /// Draws the ends as spheres and the path as a line, so that they stay visible when cells are
    /// tiny.
    static void describeRoute(const CellImage& image, const MazeDetail& detail, Picture& picture) {
        constexpr float pathWidthPixels = 3;
        const auto above = [&](Cell cell, double height) -> Point {
            return image.placement.toWorld(Vec3(cell.x + 0.5, 0, cell.y + 0.5) * image.cellSize +
                                           Vec3(0, height, 0));
        };
        const int longerSide = std::max(image.width, image.height());
        const double radius = image.cellSize * std::max(0.5, longerSide / 80.0);
        for (const auto& [cell, mark] : {std::pair(detail.inputs.ends.start, Mark::Start),
                                         std::pair(detail.inputs.ends.goal, Mark::Goal)}) {
            picture.spheres.push_back({above(cell, radius), float(radius),
                                       (*image.palette)[swatchOf(openTerrain, mark)].color});
        }
        const double lift = image.cellSize / 10;
        for (std::size_t i = 1; i < detail.pathCorners.size(); ++i) {
            picture.lines.push_back({above(detail.pathCorners[i - 1], lift),
                                     above(detail.pathCorners[i], lift), pathWidthPixels,
                                     pathLineColor});
        }
    }

    MazeSettings m_settings;
    SearchInputs m_inputs;
    std::int64_t m_expansions = 0;
    std::shared_ptr<const WallGrid> m_walls;
    std::shared_ptr<const CellImage::Palette> m_palette;
};

} // namespace

ObjectType mazeType() {
    return {.schema = {.name = std::string(mazeTypeName),
                       .label = "Maze",
                       .help = "A grid of walls, and a search for the shortest way through it.",
                       .icon = "grid-3x3",
                       .synonyms = "pathfinding astar a* grid map labyrinth",
                       .common = commonTable(defaultWallColor, false),
                       .properties = mazeTable().properties(),
                       .checkRules = checkMazeRules},
            .runtime = {.create = [] { return std::make_unique<Maze>(); },
                        .metrics = {"expanded", "frontier", "length"},
                        .starterKeys =
                            [](const InsertionPoint& insertion) {
                                return starterMazeKeys(insertion.world, insertion.earlier);
                            },
                        .startOrder = StartOrder::Obstacles}};
}

} // namespace shoal
