// The state that every command uses.
#pragma once

#include "lookup/notices.hpp"
#include "lookup/settings.hpp"

namespace tilebase::tools {

/// What --stats reports.
struct QueryStatistics {
  std::uint64_t node_count = 0;
  double seconds = 0;
};

struct Context {
  const CommandLine& line;
  Output& out;
  bool json = line.has(kJson);
  Solver solver{
      {.db = line.value(kDb), .threads = get_thread_count(line), .metric = get_metric(line)}};
  QueryOptions query_options = get_query_options(line);
  Notices notices{out, solver, line.has(kFile)};
  std::optional<QueryStatistics> statistics;  ///< of the query that is being printed
};

}  // namespace tilebase::tools
