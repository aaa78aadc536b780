#include "handle.hpp"

#include <new>

namespace tilebase::c {
namespace {

tilebase_status get_status(Error::Kind kind) {
  switch (kind) {
    case Error::Kind::input: return TILEBASE_BAD_INPUT;
    case Error::Kind::limit: return TILEBASE_LIMIT;
    case Error::Kind::missing_database: return TILEBASE_MISSING_DATABASE;
    case Error::Kind::damaged_database: return TILEBASE_DAMAGED_DATABASE;
    case Error::Kind::io: break;
  }
  return TILEBASE_IO_ERROR;
}

tilebase_status fail(tilebase_solver& solver, tilebase_status status, std::string message) {
  solver.message_text = std::move(message);
  solver.message = solver.message_text.c_str();
  return status;
}

}  // namespace

// The JavaScript binding uses these names too.
std::string format_c_option(const OptionRef& option) {
  switch (option.name) {
    case OptionRef::Name::notation: return "the notation " + option.value;
    case OptionRef::Name::node_limit: return "node limit";
    case OptionRef::Name::blank: return "0";
    case OptionRef::Name::generate:
      return "gendb " + option.value + (option.metric == Metric::multi_tile ? " --metric mtm" : "");
    case OptionRef::Name::verify: return "gendb --verify";
    default: return format_cpp_option(option);
  }
}

tilebase_status translate_exception(tilebase_solver& solver) noexcept try {
  try {
    throw;
  } catch (const LimitError& error) {
    solver.lower_bound = error.lower_bound();
    solver.upper_bound = error.upper_bound().value_or(TILEBASE_NONE);
    return fail(solver, TILEBASE_LIMIT, error.message(format_c_option));
  } catch (const Error& error) {
    return fail(solver, get_status(error.kind()), error.message(format_c_option));
  } catch (const Cancelled&) {
    return fail(solver, TILEBASE_CANCELLED, "the progress callback cancelled the call");
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    return fail(solver, TILEBASE_INTERNAL_ERROR, error.what());
  }
} catch (...) {
  solver.message = "out of memory";
  return TILEBASE_OUT_OF_MEMORY;
}

Grid to_grid(Shape shape, const int* tiles, const char* name) {
  const std::span all(require_non_null(tiles, name), shape.cells());
  try {
    return {shape, all};
  } catch (InputError& error) {
    error.locate({.source = name});
    throw;
  }
}

Grid to_goal(Shape shape, const int* tiles) {
  return tiles != nullptr ? to_grid(shape, tiles, "goal") : Goal().grid(shape);
}

void from_grid(const Grid& grid, int* tiles) {
  for (int cell = 0; cell < grid.shape().cells(); ++cell) tiles[cell] = grid[cell];
}

}  // namespace tilebase::c

using tilebase::c::run_guarded;

const char* tilebase_version() { return tilebase::version().data(); }

tilebase_solver* tilebase_create(const char* db) try {
  tilebase::SolverOptions options;
  if (db != nullptr) options.db = db;
  const tilebase::Solver single_tile(options);
  options.metric = tilebase::Metric::multi_tile;
  return new tilebase_solver{{single_tile, tilebase::Solver(options)}};
} catch (...) {
  return nullptr;
}

tilebase_solver* tilebase_share(const tilebase_solver* solver) try {
  return solver == nullptr ? nullptr
                           : new tilebase_solver{solver->solvers, solver->metric, solver->options,
                                                 solver->notation};
} catch (...) {
  return nullptr;
}

void tilebase_destroy(tilebase_solver* solver) { delete solver; }

const char* tilebase_message(const tilebase_solver* solver) {
  return solver != nullptr ? solver->message : "solver is NULL";
}

tilebase_status tilebase_bounds(tilebase_solver* solver, int* least, int* most) {
  return run_guarded(solver, [&] {
    *tilebase::c::require_non_null(least, "least") = solver->lower_bound;
    *tilebase::c::require_non_null(most, "most") = solver->upper_bound;
    return true;
  });
}

tilebase_status tilebase_set_notation(tilebase_solver* solver, const char* notation) {
  return run_guarded(solver, [&] {
    solver->notation =
        notation != nullptr ? tilebase::parse_notation(notation) : tilebase::Notation::blank;
    return true;
  });
}

tilebase_status tilebase_set_metric(tilebase_solver* solver, const char* metric) {
  return run_guarded(solver, [&] {
    solver->metric =
        metric != nullptr ? tilebase::parse_metric(metric) : tilebase::Metric::single_tile;
    return true;
  });
}

tilebase_status tilebase_set_order(tilebase_solver* solver, const char* order) {
  return run_guarded(solver, [&] {
    solver->options.order =
        order != nullptr ? tilebase::MoveOrder::parse(order) : tilebase::MoveOrder();
    return true;
  });
}

tilebase_status tilebase_set_node_limit(tilebase_solver* solver, uint64_t nodes) {
  return run_guarded(solver, [&] {
    solver->options.node_limit = nodes > 0 ? std::optional(nodes) : std::nullopt;
    return true;
  });
}

tilebase_status tilebase_set_progress(tilebase_solver* solver, int (*progress)(void*, double),
                                      void* context) {
  return run_guarded(solver, [&] {
    solver->options.progress = nullptr;
    if (progress == nullptr) return true;
    solver->options.progress = [=](const tilebase::SearchProgress& now) {
      if (progress(context, now.share) != 0) throw tilebase::c::Cancelled();
    };
    return true;
  });
}
