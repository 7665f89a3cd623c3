#pragma once

#include "fleet/planner.h"
#include "scene/property_table.h"

namespace shoal {

class PropertyCheck;

inline constexpr std::string_view fleetTypeName = "fleet";

/// The keys of a fleet. The help texts in `fleetTable` describe each one.
struct FleetKeys {
    std::string follow;
    std::vector<FleetAgent> agents;
    FleetSolver solver = FleetSolver::Lacam;
    bool isTextbook = false;
    double maxEffort = 100;
    double improvementEffort = 1;
    double speed = 3;
    bool compares = false;
    std::string plan;
    /// Whether `takeEndsFromPlan` has filled in the agents.
    bool hasEndsOfPlan = false;

    /// If there is a plan but no agents, makes agents of the ends of its paths.
    void takeEndsFromPlan();
    FleetSettings settingsFor(FleetSolver used) const;
};

const PropertyTable<FleetKeys>& fleetTable();

/// Converts agents to the value of the key `agents`.
Value toValue(const std::vector<FleetAgent>& agents);

/// Checks the number of agents, that no two share an end, and that `plan` can be read and has a
/// path for each agent.
void checkFleetRules(const Value& keys, PropertyCheck& check);

} // namespace shoal
