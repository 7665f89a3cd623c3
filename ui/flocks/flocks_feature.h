#pragma once

namespace shoal {

class ViewportPane;

/// Adds the Lure and Goal tools, and the commands New Random Goal and Follow the Boid.
void registerFlockTools(ViewportPane& pane);

} // namespace shoal
