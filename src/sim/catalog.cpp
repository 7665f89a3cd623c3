#include "sim/catalog.h"

namespace shoal {

Catalog::Catalog(std::vector<ObjectType> types) {
    for (ObjectType& type : types) {
        m_schema.add(std::move(type.schema));
        m_runtimes.push_back(std::move(type.runtime));
    }
}

const TypeRuntime* Catalog::runtimeOf(std::string_view type) const {
    const TypeSchema* schema = m_schema.find(type);
    return schema ? &m_runtimes[schema - m_schema.types().data()] : nullptr;
}

} // namespace shoal
