#pragma once

#include "scene/property_table.h"
#include "sim/catalog.h"

namespace shoal {

/// The keys that all forces share.
struct ForceSettings {
    /// The names of the objects and groups that the force acts on. Without a list, it acts on all.
    std::optional<std::vector<std::string>> affects;
    /// Whether a force without such a list also acts on flocks.
    bool affectsFlocks = false;
};

PropertyTable<ForceSettings> forceTable();

/// The base of the types of object that exert a force. Their only state is their keys and their
/// start time.
class ForceObject : public Behaviour {
public:
    void start(const Context& context, ParticleStore& particles) override {
        m_startTime = context.time();
        update(context, particles, {});
    }

    void influence(const Context& context, Interval interval, Influences& influences) const final;
    std::vector<std::optional<double>> measure(const Context& /*context*/) const final {
        return {};
    }
    Activity activity(const Context& /*context*/) const override { return Activity::Idle; }
    void hash(Hasher& hasher) const final;

protected:
    virtual const ForceSettings& settings() const = 0;
    /// Returns the force without its list of owners, or nothing while it does not act.
    virtual std::optional<Force> forceOver(Interval interval, const Context& context) const = 0;

    double startTime() const { return m_startTime; }

private:
    double m_startTime = 0;
};

} // namespace shoal
