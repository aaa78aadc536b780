// The multi-tile PDB of a square size in a block file, as docs/format.md specifies it. It serves
// the goals with the blank in a corner.
#pragma once

#include <memory>
#include <tilebase/generate.hpp>

#include "pdb/line_class_pdb.hpp"
#include "storage/reader.hpp"

namespace tilebase {

/// Checks every block.
std::unique_ptr<LineClassPdb> read_line_class_pdb(const BlockReader& file, unsigned thread_count);

/// The summaries lack only the file name.
DatabaseSummary generate_line_class_file(Shape shape, std::unique_ptr<Sink> sink,
                                         const WorkOptions& options);
DatabaseSummary verify_line_class_file(const BlockReader& file, const WorkOptions& options);

}  // namespace tilebase
