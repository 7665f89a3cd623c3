#include "springs/spring_mesh_editor.h"

#include "document/operations.h"

namespace shoal {

void SpringMeshEditor::store(const std::string& list, Value::Items changed) {
    setChecked(m_scene, m_schema, m_mesh, KeyPath(list), Value::list(std::move(changed)));
}

Value SpringMeshEditor::local(const Vec3& place) const {
    return toValue(roundedTo(placementOf(m_scene, m_mesh).toLocal(place), 1e-6));
}

int SpringMeshEditor::addNode(const Vec3& place) {
    Value::Items nodes = items("nodes");
    const int index = int(nodes.size());
    nodes.push_back(Value::record({{"position", local(place)}}));
    store("nodes", std::move(nodes));
    return index;
}

int SpringMeshEditor::addSpring(int a, int b) {
    Value::Items springs = items("springs");
    const auto index =
        int(std::ranges::find_if(springs,
                                 [&](const Value& spring) {
                                     return std::set{spring["a"].number(), spring["b"].number()} ==
                                            std::set{double(a), double(b)};
                                 }) -
            springs.begin());
    if (index == std::ssize(springs)) {
        springs.push_back(Value::record({{"a", a}, {"b", b}}));
        store("springs", std::move(springs));
    }
    return index;
}

void SpringMeshEditor::moveNode(int node, const Vec3& place) {
    set("nodes", {node}, "position", local(place));
}

void SpringMeshEditor::remove(const SpringMeshParts& parts) {
    Value::Items nodes;
    std::vector<int> newIndices;
    for (const Value& node : items("nodes")) {
        const bool goes = parts.nodes.contains(int(newIndices.size()));
        newIndices.push_back(goes ? -1 : int(nodes.size()));
        if (!goes) {
            nodes.push_back(node);
        }
    }
    Value::Items springs;
    for (int index = 0; const Value& spring : items("springs")) {
        const int a = newIndices[std::size_t(spring["a"].number())];
        const int b = newIndices[std::size_t(spring["b"].number())];
        if (!parts.springs.contains(index++) && a >= 0 && b >= 0) {
            springs.push_back(spring.with("a", a).with("b", b));
        }
    }
    store("springs", std::move(springs));
    store("nodes", std::move(nodes));
}

void SpringMeshEditor::set(const std::string& list, const std::set<int>& indices,
                           const std::string& key, const std::optional<Value>& value) {
    Value::Items all = items(list);
    for (const int index : indices) {
        Value& item = all.at(std::size_t(index));
        item = value ? item.with(key, *value) : item.without(key);
    }
    store(list, std::move(all));
}

} // namespace shoal
