#include "sim/catalog.h"

#include "core/math.h"

namespace shoal {

double InsertionPoint::length(double share) const {
    return roundedTo(room * share, math::powerOfTen(math::orderOfMagnitude(room * share) - 1));
}

Value InsertionPoint::point(const Vec3& offset) const {
    const double step = math::powerOfTen(math::orderOfMagnitude(room) - 2);
    return toValue(roundedTo(world.flattened(place + offset), step));
}

Catalog::Catalog(std::vector<ObjectType> types, std::span<const ToolName> tools) : m_schema(tools) {
    for (ObjectType& type : types) {
        type.schema.metrics = type.runtime.allMetrics();
        m_schema.add(std::move(type.schema));
        m_runtimes.push_back(std::move(type.runtime));
    }
}

const TypeRuntime* Catalog::runtimeOf(std::string_view type) const {
    const TypeSchema* schema = m_schema.find(type);
    return schema ? &m_runtimes[schema - m_schema.types().data()] : nullptr;
}

std::vector<std::string> TypeRuntime::allMetrics() const {
    std::vector<std::string> all = metrics;
    all.insert(all.end(), mechanicsMetrics.begin(),
               hasMechanics ? mechanicsMetrics.end() : mechanicsMetrics.begin());
    return all;
}

} // namespace shoal
