#pragma once

#include "core/progress.h"
#include "formats/output_file.h"
#include "formats/spool.h"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <vector>

namespace shoal {

/// Writes a binary glTF 2.0 file with one scene, one buffer of floats and at most one animation.
/// The caller adds the items of glTF's arrays one by one. Every failure throws Error.
class GlbWriter {
public:
    using Json = nlohmann::ordered_json;

    explicit GlbWriter(const FilePath& path);
    ~GlbWriter();

    /// The spool holds the contents of the buffer, as one list for each accessor.
    Spool& spool() { return m_spool; }

    /// Appends an item to one of glTF's arrays, such as "nodes", and returns its index. The arrays
    /// "channels" and "samplers" belong to the animation.
    std::size_t add(const std::string& array, Json item);

    /// Adds an accessor for a complete list of the spool, and returns its index. `components` is
    /// the number of floats in an element, and `accessor` holds any further keys, such as "min".
    std::size_t addAccessor(std::size_t list, int components, Json accessor,
                            bool isVertexAttribute = false);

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
