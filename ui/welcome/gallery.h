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

/// The bundled examples, topic by topic.
std::vector<Example> galleryOf(const Schema& schema);

} // namespace shoal
