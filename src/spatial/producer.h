#pragma once

#include "core/text.h"
#include "spatial/body.h"

#include <concepts>

namespace shoal::spatial {

/// Tells a database about its entities. Only `position` is required:
///
///     Vector<D> position(const Entity&) const;
///     Shape<D> shape(const Entity&) const;        // a point if absent
///     Flags flags(const Entity&) const;           // what it is; every bit if absent
///     Flags collisionFlags(const Entity&) const;  // what it collides with; every bit if absent
///     bool isStatic(const Entity&) const;         // its place and shape are not read again
///     bool isInert(const Entity&) const;          // it is to be dropped
///     std::string name(const Entity&) const;      // for errors
template <class Producer, int D, class Entity>
concept ProducerOf = requires(const Producer& producer, const Entity& entity) {
    { producer.position(entity) } -> std::convertible_to<Vector<D>>;
};

/// A producer, with the defaults filled in.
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

    /// Without a name from the producer, a number is its own name, and anything else is `unnamed`.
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
