#pragma once

#include "scene/schema.h"

#include <QString>

namespace shoal {

struct Example {
    QString name;
    QString title;
    QString topic;
    QString notes;

    QString source() const { return "example:" + name; }
    QString thumbnail() const { return ":/thumbnails/" + name + ".jpg"; }
};

/// Returns the bundled examples, sorted by topic.
std::vector<Example> galleryOf(const Schema& schema);

} // namespace shoal
