/* tilebase for C99, and for whatever can call C. docs/c.md has an example.
 *
 * A board is rows * cols tiles in row-major order, with 0 as the blank. A goal of NULL has the
 * tiles in order and the blank last. Every call that can fail returns a status, and its results
 * count only with TILEBASE_OK.
 *
 * You own every array. Text that a call gives back belongs to the solver, ends in a NUL, and is
 * valid until the next call with that solver. So a solver serves one thread at a time.
 */
#ifndef TILEBASE_TILEBASE_H
#define TILEBASE_TILEBASE_H

/* NOLINTBEGIN(modernize-*, performance-enum-size, readability-identifier-naming): this is C. */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef struct tilebase_solver tilebase_solver;

typedef enum tilebase_status {
  TILEBASE_OK = 0,
  TILEBASE_UNREACHABLE = 1, /* no moves lead to the goal: an answer, not an error */
  TILEBASE_BAD_INPUT = 2,
  TILEBASE_LIMIT = 3, /* the search ended first: see tilebase_bounds() */
  TILEBASE_MISSING_DATABASE = 4,
  TILEBASE_DAMAGED_DATABASE = 5,
  TILEBASE_IO_ERROR = 6,
  TILEBASE_OUT_OF_MEMORY = 7,
  TILEBASE_CANCELLED = 8,
  TILEBASE_INTERNAL_ERROR = 9
} tilebase_status;

/* The release, such as "3.0.0". It is always valid. */
const char* tilebase_version(void);

/* `db` names a database file or a directory of them. With NULL, the search path is used, and no
 * file is needed. Returns NULL only where memory has run out. */
tilebase_solver* tilebase_create(const char* db);
/* A solver for another thread, with the same tables and settings. Either may be destroyed first. */
tilebase_solver* tilebase_share(const tilebase_solver* solver);
/* NULL is allowed. */
void tilebase_destroy(tilebase_solver* solver);

/* Why the last call did not return TILEBASE_OK, or else "". */
const char* tilebase_message(const tilebase_solver* solver);

/* Queries on a start and a goal. */

/* TILEBASE_OK or TILEBASE_UNREACHABLE, by parity. */
tilebase_status tilebase_solvable(tilebase_solver* solver, int rows, int cols, const int* start,
                                  const int* goal);
/* The reason for that answer, in a few sentences. */
tilebase_status tilebase_explain(tilebase_solver* solver, int rows, int cols, const int* start,
                                 const int* goal, const char** reason);
/* The fewest moves. */
tilebase_status tilebase_distance(tilebase_solver* solver, int rows, int cols, const int* start,
                                  const int* goal, int* distance);
/* A shortest solution, such as "UURDDR". A letter is the direction of the blank. */
tilebase_status tilebase_path(tilebase_solver* solver, int rows, int cols, const int* start,
                              const int* goal, const char** moves);
/* Every move that starts a shortest solution, with commas between, such as "L,R". */
tilebase_status tilebase_hint(tilebase_solver* solver, int rows, int cols, const int* start,
                              const int* goal, const char** moves);

typedef struct tilebase_solution {
  const char* moves;
  int length;
  int lower_bound; /* no solution is shorter */
  int optimal;     /* 1 where that proves it to be a shortest one */
} tilebase_solution;

/* A short solution for up to 100x100. `effort` is from 0 to 9, and 5 is a good start. */
tilebase_status tilebase_solve(tilebase_solver* solver, int rows, int cols, const int* start,
                               const int* goal, int effort, tilebase_solution* solution);

enum { TILEBASE_NONE = -1, TILEBASE_NOT_PROVED = -2 };

/* Moves count from 1. A number that does not apply is TILEBASE_NONE, and a distance may be
 * TILEBASE_NOT_PROVED. */
typedef struct tilebase_grade {
  const char* verdict; /* "optimal", "longer", "solved", "unsolved" or "illegal" */
  const char* detail;  /* the rest of a sentence that begins with the verdict */
  const char* reason;  /* why the first illegal move is illegal, or "" */
  int distance;
  int length;
  int excess;
  int first_wasted;
  int first_illegal;
  int other_convention; /* 1 where the moves solve it with blank and tile exchanged */
  int remaining;        /* the distance after the last legal move */
} tilebase_grade;

/* Grades moves. `reached` receives the board after the last legal one, and may be NULL. */
tilebase_status tilebase_check(tilebase_solver* solver, int rows, int cols, const int* start,
                               const int* goal, const char* moves, tilebase_grade* grade,
                               int* reached);

/* After TILEBASE_LIMIT: what is known of the distance. `most` may get TILEBASE_NONE. */
tilebase_status tilebase_bounds(tilebase_solver* solver, int* least, int* most);

/* Boards. */

/* Reads a board from text, into a buffer of `capacity` tiles; strlen(text) + 1 is always enough.
 * `rows` and `cols` hold the size that it must have, or zeros, and receive the size that it has. */
tilebase_status tilebase_parse(tilebase_solver* solver, const char* text, int* rows, int* cols,
                               int* tiles, size_t capacity);
/* The same for `count` tiles that show no rows. */
tilebase_status tilebase_size_of_list(tilebase_solver* solver, size_t count, int* rows, int* cols);
/* The goal "last", "first" or "snail", or a board as text. With `tiles` NULL, it only checks. */
tilebase_status tilebase_goal(tilebase_solver* solver, int rows, int cols, const char* name,
                              int* tiles);
/* The board after the moves. `after` may be `start`. */
tilebase_status tilebase_apply(tilebase_solver* solver, int rows, int cols, const int* start,
                               const char* moves, int* after);
/* The board, or each step of the moves where those are not NULL: as text, or as SVG. */
tilebase_status tilebase_draw(tilebase_solver* solver, int rows, int cols, const int* start,
                              const char* moves, int svg, const char** picture);

/* Fills `boards` with `count` different boards, at a distance from `least` to `most`. With 0 and
 * INT_MAX they are drawn uniformly from all. A seed gives the same boards as in lookup, and with
 * NULL each call draws anew. */
tilebase_status tilebase_scramble(tilebase_solver* solver, int rows, int cols, const int* goal,
                                  int least, int most, const uint64_t* seed, size_t count,
                                  int* boards);

/* Settings, which hold for later calls. NULL or 0 brings back the default. */

/* How moves are read and written: "blank", "tile", "number" or "boards". */
tilebase_status tilebase_set_notation(tilebase_solver* solver, const char* notation);
/* What counts as one move: "stm" for one tile, or "mtm" for any number of tiles in a line. */
tilebase_status tilebase_set_metric(tilebase_solver* solver, const char* metric);
/* Which of equally short solutions wins. The default is "DLRU". */
tilebase_status tilebase_set_order(tilebase_solver* solver, const char* order);
/* A search that generates more nodes ends with TILEBASE_LIMIT. 0 is the default limit, and
 * UINT64_MAX is none. tilebase_solve() has no limit. */
tilebase_status tilebase_set_node_limit(tilebase_solver* solver, uint64_t nodes);
/* A long search calls this periodically, with an estimate of the completed fraction. Anything but 0
 * from it ends the call with TILEBASE_CANCELLED. It must not use the solver. */
tilebase_status tilebase_set_progress(tilebase_solver* solver,
                                      int (*progress)(void* context, double share), void* context);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, performance-enum-size, readability-identifier-naming) */

#endif
