#pragma once

#include "panels/binding.h"

#include <QWidget>

class QGridLayout;

namespace shoal {

/// Whether the binding's number is one of the scene's sliders. Returns nothing if it cannot be
/// pinned.
std::optional<bool> isPinned(const Binding& binding);
/// Pins or unpins a number, as one undo step. A new slider gets a range that suits the current
/// value.
void togglePinned(const Binding& binding);

/// The numbers that the scene has pinned, as large sliders. It hides while there are none.
class SliderStrip : public QWidget {
    Q_OBJECT

public:
    explicit SliderStrip(Document& document);

private:
    class PinnedNumberSlider;

    void refresh();
    void rebuild();

    Document& m_document;
    QGridLayout* m_grid;
    /// The scene's `sliders` value that the strip was built for, and the objects that it named.
    Value m_pins;
    std::vector<ObjectId> m_owners;
    std::vector<PinnedNumberSlider*> m_sliders;
};

} // namespace shoal
