#pragma once

#include "sim/behaviour.h"

namespace shoal {

/// Makes the pinned nodes of a spring mesh or a cloth ride with their object.
class PinCarrier {
public:
    /// Notes that the nodes have just been laid out at the object's placement.
    void start(const Context& context) { m_frame = context.self.placement; }

    /// Responds to an edit. If that has moved an object which has no pins, or which has not run
    /// yet, all its nodes go along at once. Returns whether they did.
    bool followEdit(ParticleBatch& nodes, const Context& context);

    /// Gives the pins the velocities that take them to their places at the end of the interval.
    /// After an edit they are dragged there at a speed that the rest can follow.
    void drivePins(ParticleBatch& nodes, Interval interval, const Context& context);

private:
    /// The placement that the pins have reached. It lags behind the object's after an edit.
    Placement m_frame;
};

} // namespace shoal
