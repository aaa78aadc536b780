// The whole library. docs/cpp.md has the tour.
#pragma once

#include <tilebase/board.hpp>
#include <tilebase/board_span.hpp>
#include <tilebase/database.hpp>
#include <tilebase/error.hpp>
#include <tilebase/formats.hpp>
#include <tilebase/generate.hpp>
#include <tilebase/goal.hpp>
#include <tilebase/grid.hpp>
#include <tilebase/heuristic.hpp>
#include <tilebase/metric.hpp>
#include <tilebase/moves.hpp>
#include <tilebase/progress.hpp>
#include <tilebase/query_queue.hpp>
#include <tilebase/reader.hpp>
#include <tilebase/search.hpp>
#include <tilebase/shape.hpp>
#include <tilebase/solve.hpp>
#include <tilebase/solver.hpp>
#include <tilebase/survey.hpp>
#include <tilebase/version.hpp>
#include <tilebase/wording.hpp>
