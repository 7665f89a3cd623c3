#pragma once

#include "objects/builtin_types.h"
#include "sim/world.h"

/// Scenes for tests, written as JSON with ' for ".
namespace shoal::test {

/// The built-in types and two more. A `tether` has a reference, a list of references, a list of
/// records and a record that may be null, with a conditional key. A `sloth` does not finish the
/// step from its `stall_at` frame until it is cancelled.
const Catalog& testTypes();
const Schema& testSchema();

Value json(std::string text);

/// `parts` are the file's members after its format and version.
std::string sceneText(std::string parts);
Scene sceneOf(const std::string& parts);

/// Of the keys of its world, and its objects.
World worldOf(const std::string& world, const std::string& objects);

/// Every problem, a line each.
std::string problemsIn(const std::string& parts);

void stepTo(World& world, FrameIndex frame);
const Particle& particleOf(const World& world, const std::string& object);
/// Returns all the bodies of an object. Throws Error if it has none.
const ParticleBatch& batchOf(const World& world, const std::string& object);
std::optional<double> metricOf(const World& world, const std::string& object,
                               const std::string& metric);

} // namespace shoal::test
