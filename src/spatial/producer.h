#pragma once

#include "core/text.h"
#include "spatial/body.h"

#include <concepts>

namespace shoal::spatial {

/// A producer tells a database about its entities. Only `position` is required:
///
///     Vector<D> position(const Entity&) const;
///     Shape<D> shape(const Entity&) const;        // a point if absent
///     Flags flags(const Entity&) const;           // its categories; all if absent
///     Flags collisionFlags(const Entity&) const;  // the categories it hits; all if absent
///     bool isStatic(const Entity&) const;         // if so, its position and shape are read once
///     bool isInert(const Entity&) const;          // if so, the next refresh removes it
///     std::string name(const Entity&) const;      // used in error messages
template <class Producer, int D, class Entity>
concept ProducerOf = requires(const Producer& producer, const Entity& entity) {
    { producer.position(entity) } -> std::convertible_to<Vector<D>>;
};

/// Wraps a producer, and supplies the defaults for the methods that it lacks.
template <int D, class Entity, ProducerOf<D, Entity> Producer>
struct Reader {
    Producer producer;

    Body<D> body(const Entity& entity) const {
        Body<D> read{producer.position(entity)};
        if constexpr (requires { producer.shape(entity); }) {
            read.shape = producer.shape(entity);
        }
        return read;
    }

    FlagPair flagPair(const Entity& entity) const {
        return {flags(entity), collisionFlags(entity)};
    }

    Flags flags(const Entity& entity) const {
        if constexpr (requires { producer.flags(entity); }) {
            return producer.flags(entity);
        }
        return ~Flags{0};
    }

    Flags collisionFlags(const Entity& entity) const {
        if constexpr (requires { producer.collisionFlags(entity); }) {
            return producer.collisionFlags(entity);
        }
        return ~Flags{0};
    }

    bool isStatic(const Entity& entity) const {
        if constexpr (requires { producer.isStatic(entity); }) {
            return producer.isStatic(entity);
        }
        return false;
    }

    bool isInert(const Entity& entity) const {
        if constexpr (requires { producer.isInert(entity); }) {
            return producer.isInert(entity);
        }
        return false;
    }

    /// Describes an entity for an error message. If the producer has no `name`, an integer entity
    /// is described by its value, and any other as `unnamed`.
    std::string name(const Entity& entity, const std::string& unnamed) const {
        if constexpr (requires { producer.name(entity); }) {
            return concat("entity ", inQuotes(producer.name(entity)));
        } else if constexpr (std::integral<Entity>) {
            return concat("entity ", entity);
        }
        return unnamed;
    }
};

} // namespace shoal::spatial
