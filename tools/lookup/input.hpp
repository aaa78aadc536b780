// Queries from the arguments, files or standard input.
#pragma once

#include <functional>
#include <string>
#include <tilebase/reader.hpp>

#include "common/program.hpp"
#include "lookup/context.hpp"
#include "lookup/input_file.hpp"
#include "lookup/reply.hpp"

namespace tilebase::tools {

/// How a command answers. An InputError from a handler is reported at the line of its query.
struct QueryHandler {
  std::optional<RestKind> rest;  ///< what follows the boards of a query
  QueryQueue::Handlers handlers;
  bool needs_moves = false;  ///< a start alone among the arguments is an error
};

inline RestKind get_rest_kind(Notation notation, RestKind otherwise = RestKind::moves) {
  return notation == Notation::boards ? RestKind::boards : otherwise;
}

/// For a command that calls print(query, find(query, options)), where `find` may have to search.
QueryQueue::Handlers make_handlers(const Context& context, auto find, auto print) {
  return {.answer = [=, &context](
                        const Query& query) { print(query, find(query, context.query_options)); },
          .search = [=](const Query& query, const QueryOptions& options) -> QueryQueue::Delivery {
            return [print, &query, result = find(query, options)] { print(query, result); };
          }};
}

/// Returns bad_input if --keep-going skipped a line.
Status answer_queries(Context& context, const QueryHandler& handler);

/// What path and hint say of an unreachable goal.
void print_no_moves(Context& context, const Query& query);

}  // namespace tilebase::tools
