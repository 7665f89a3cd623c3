#pragma once

namespace shoal {

class ViewportPane;

/// Adds the Knife and Pin tools.
void registerClothTools(ViewportPane& pane);

/// Adds the Build tool and its panel.
void registerBuildTool(ViewportPane& pane);

} // namespace shoal
