#pragma once

#include "core/progress.h"
#include "formats/output_file.h"
#include "formats/spool.h"

#include <glm/vec3.hpp>
#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <span>
#include <vector>

namespace shoal {

/// Writes a binary glTF 2.0 file with one scene, one buffer and at most one animation.
/// The caller adds the items of glTF's arrays one by one. Every failure throws Error.
class GlbWriter {
public:
    using Json = nlohmann::ordered_json;

    /// What an accessor holds. Indices are 32-bit integers, and all else is floats.
    enum class Use { Animation, Vertices, Indices };

    explicit GlbWriter(const FilePath& path);
    ~GlbWriter();

    /// The spool holds the contents of the buffer, as one list for each accessor.
    Spool& spool() { return m_spool; }

    /// Appends an item to one of glTF's arrays, such as "nodes", and returns its index. The arrays
    /// "channels" and "samplers" belong to the animation.
    std::size_t add(const std::string& array, Json item);

    /// Adds an accessor for a complete list of the spool, and returns its index. `components` is
    /// the number of numbers in an element, and `accessor` holds any further keys, such as "min".
    std::size_t addAccessor(std::size_t list, int components, Json accessor,
                            Use use = Use::Animation);

    /// Adds the accessors POSITION and NORMAL, and returns the record that names them.
    Json addVertices(std::span<const glm::vec3> positions, std::span<const glm::vec3> normals);

    /// Writes the file, with these nodes as the roots of its scene. It may be called only once.
    void commit(const std::vector<std::size_t>& roots, const Progress& progress);

private:
    /// Returns the file's JSON chunk without its padding, and empties the arrays.
    std::string takeJson(const std::vector<std::size_t>& roots);

    struct Arrays;

    OutputFile m_output;
    Spool m_spool;
    std::unique_ptr<Arrays> m_arrays;
    /// The spool's lists, in the order in which they follow each other in the buffer.
    std::vector<std::size_t> m_lists;
    std::size_t m_bufferBytes = 0;
};

} // namespace shoal
