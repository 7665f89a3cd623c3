#pragma once

#include "physics/contact/feature_pair.h"

/// A part of a spring mesh or a cloth that overlaps something as it is built is left alone until
/// the two have parted. Its batch lists such nodes, each with the object that it overlaps. A
/// feature is left alone by an object while all of its nodes are listed with that object.
namespace shoal {

/// Returns whether the object is new in this interval, or still lists any overlap.
bool mayHaveBuiltOverlaps(const ContactObject& object);

/// Renews the lists from the pairs, and erases the pairs that are left alone. The search for
/// islands sees every object that is near, so it renews all entries, apart from those of a cloth
/// with itself and with obstacles. The search for contacts renews only those.
void dropBuiltOverlaps(const ContactNodes& nodes, bool isIntervalBeginning, bool isForIslands,
                       std::vector<FeaturePair>& pairs);

/// Empties the list of a batch that has nothing near it, as the search for islands would.
void forgetPartedOverlaps(ParticleBatch& batch);

} // namespace shoal
