#pragma once

#include "physics/implicit_step.h"

namespace shoal {

/// Integrates a stiff spring mesh implicitly, at a cost that does not depend on the stiffness.
///
/// A sub-step is halved, again and again, where a node is about to bounce, where Newton's method
/// fails, or where a step would damp out too much energy. Its level is the number of those
/// halvings.
class ImplicitSprings {
public:
    /// Must be called at the beginning of each interval. Both must stay alive while it steps.
    void begin(MeshNodes& nodes, const Progress& progress);
    double longestStep() const { return m_longestStep; }
    /// Returns the time that it has reached. With `stopsAtVibration`, that is before the end of the
    /// sub-step if even its finest steps would damp out a notable vibration.
    double step(const Substep& step, bool stopsAtVibration);

private:
    enum class Outcome {
        /// The step was not taken, and must be halved.
        Rejected,
        /// The step was not taken, because it would damp out a vibration.
        Vibrates,
        Accepted,
        /// The step was taken, and one of twice its length is likely to be accepted too.
        Easy,
    };
    /// What the planes near the nodes are about to do.
    struct Forecast {
        /// A node will bounce within the step, but is still too far away for that.
        bool bouncesLater = false;
        bool bouncesNow = false;
        /// A node will come to rest on a plane, so the motion is not smooth.
        bool lands = false;
    };

    Outcome tryStep(double time, double seconds, int level);
    void findPlanes(double time, double seconds);
    double closingSpeed(const NodePlane& near) const;
    bool restsOn(const NodePlane& near) const;
    bool wouldBounce(const NodePlane& near) const;
    double bounceGap(const NodePlane& near, double seconds, bool isFinest) const;
    Forecast forecast(double seconds, bool isFinest) const;
    void bounce(double seconds, bool isFinest);
    double allowedDissipation(int level) const;
    void acceptUnconverged(double time);

    const Progress* m_progress = nullptr;
    MeshNodes* m_nodes = nullptr;
    ImplicitStep m_step;
    MeshImpactSolver m_impacts;
    std::vector<NodePlane> m_planes;
    std::vector<ContactPlane> m_planesOfNode;
    /// Whether a node could get further in the step than its planes are known for.
    bool m_outrunsPlanes = false;
    double m_longestStep = 0;
    bool m_stopsAtVibration = false;
    /// The speed that the steady forces give a node in one base step, in m/s.
    double m_stepSpeed = 0;
    /// The level of the next step, and the highest ones that are used at all and for accuracy.
    int m_level = 0;
    int m_maxLevel = 0;
    int m_maxAccuracyLevel = 0;
};

} // namespace shoal
