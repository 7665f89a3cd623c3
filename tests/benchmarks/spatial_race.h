#pragma once

namespace shoal::bench {

/// Times the five indexes, nanoflann and Bullet on 100,000 moving spheres, and prints tables and
/// ratios. Throws Error if any two disagree.
void raceSpatial();

} // namespace shoal::bench
