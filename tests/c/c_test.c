/* The C interface, from C99. */
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <tilebase/tilebase.h>

static int failures = 0;

static void expect(int holds, int line) {
  if (holds) return;
  printf("c_test.c, line %d: this does not hold\n", line);
  ++failures;
}

#define EXPECT(condition) expect((condition) ? 1 : 0, __LINE__)
#define EXPECT_ERROR(call, status, part) \
  EXPECT((call) == (status) && strstr(tilebase_message(solver), part) != NULL)

static const int kSix[9] = {4, 1, 3, 7, 2, 6, 0, 5, 8};
static const int kStuck[9] = {2, 1, 3, 4, 5, 6, 7, 8, 0};
static const int kEighty[16] = {0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1};

static void test_answers(tilebase_solver* solver) {
  int tiles[9] = {0};
  int goal[9] = {0};
  int rows = 0;
  int cols = 0;
  int distance = 0;
  const char* text = NULL;
  tilebase_grade grade;
  EXPECT(tilebase_parse(solver, "867/254/301", &rows, &cols, tiles, 9) == TILEBASE_OK);
  EXPECT(tilebase_goal(solver, rows, cols, "first", goal) == TILEBASE_OK);
  EXPECT(tilebase_distance(solver, rows, cols, tiles, goal, &distance) == TILEBASE_OK &&
         distance == 27);
  EXPECT(tilebase_hint(solver, 3, 3, tiles, NULL, &text) == TILEBASE_OK &&
         strcmp(text, "L,R,U") == 0);
  EXPECT(tilebase_path(solver, 3, 3, kSix, NULL, &text) == TILEBASE_OK &&
         strcmp(text, "UURDDR") == 0);
  /* Text that the solver gave may go straight back in. */
  EXPECT(tilebase_check(solver, 3, 3, kSix, NULL, text, &grade, NULL) == TILEBASE_OK &&
         grade.excess == 0);
  EXPECT(tilebase_check(solver, 3, 3, kSix, NULL, "UUU", &grade, tiles) == TILEBASE_OK);
  EXPECT(strcmp(grade.verdict, "illegal") == 0 && grade.first_illegal == 3 && grade.remaining == 4);
  EXPECT(grade.excess == TILEBASE_NONE && tiles[0] == 0 && strstr(grade.reason, "top row") != NULL);
  EXPECT(tilebase_apply(solver, 3, 3, tiles, "RD2R", tiles) == TILEBASE_OK && tiles[8] == 0);
  EXPECT(tilebase_draw(solver, 3, 3, tiles, NULL, 1, &text) == TILEBASE_OK &&
         strncmp(text, "<svg", 4) == 0);
  EXPECT(tilebase_solvable(solver, 3, 3, kStuck, NULL) == TILEBASE_UNREACHABLE);
  EXPECT(tilebase_distance(solver, 3, 3, kStuck, NULL, &distance) == TILEBASE_UNREACHABLE);
  EXPECT(tilebase_explain(solver, 3, 3, kStuck, NULL, &text) == TILEBASE_OK &&
         strstr(text, "1 pair") != NULL);
}

static void test_large_boards(tilebase_solver* solver) {
  const uint64_t seed = 1;
  int boards[2 * 42] = {0};
  int goal[42] = {0};
  int distance = 0;
  tilebase_solution found;
  EXPECT(tilebase_scramble(solver, 6, 7, NULL, 0, INT_MAX, &seed, 2, boards) == TILEBASE_OK);
  EXPECT(tilebase_solve(solver, 6, 7, boards + 42, NULL, 1, &found) == TILEBASE_OK);
  EXPECT(!found.optimal && found.lower_bound < found.length &&
         found.length == (int)strlen(found.moves));
  EXPECT(tilebase_apply(solver, 6, 7, boards + 42, found.moves, boards) == TILEBASE_OK);
  EXPECT(tilebase_goal(solver, 6, 7, "last", goal) == TILEBASE_OK &&
         memcmp(boards, goal, sizeof goal) == 0);
  EXPECT(tilebase_scramble(solver, 6, 7, NULL, 11, 11, NULL, 1, boards) == TILEBASE_OK);
  EXPECT(tilebase_distance(solver, 6, 7, boards, NULL, &distance) == TILEBASE_OK && distance == 11);
}

static int cancel_search(void* calls, double share) { return ++*(int*)calls > 0 && share < 1; }

static void test_settings(tilebase_solver* original) {
  tilebase_solver* const solver = tilebase_share(original);
  const char* text = NULL;
  int least = 0;
  int most = 0;
  int calls = 0;
  EXPECT(tilebase_set_notation(solver, "number") == TILEBASE_OK);
  EXPECT(tilebase_path(solver, 3, 3, kSix, NULL, &text) == TILEBASE_OK &&
         strcmp(text, "7 4 1 2 5 8") == 0);
  EXPECT(tilebase_path(original, 3, 3, kSix, NULL, &text) == TILEBASE_OK &&
         strcmp(text, "UURDDR") == 0);
  EXPECT(tilebase_set_node_limit(solver, 1000) == TILEBASE_OK);
  EXPECT_ERROR(tilebase_distance(solver, 4, 4, kEighty, NULL, &least), TILEBASE_LIMIT,
               "1,000 nodes");
  EXPECT(tilebase_bounds(solver, &least, &most) == TILEBASE_OK && least > 50 && least <= 80 &&
         most >= 80);
  EXPECT(tilebase_set_node_limit(solver, 0) == TILEBASE_OK);
  EXPECT(tilebase_set_progress(solver, cancel_search, &calls) == TILEBASE_OK);
  EXPECT_ERROR(tilebase_distance(solver, 4, 4, kEighty, NULL, &least), TILEBASE_CANCELLED,
               "cancelled");
  EXPECT(calls == 1);
  tilebase_destroy(solver);
}

static void test_multi_tile(tilebase_solver* original) {
  tilebase_solver* const solver = tilebase_share(original);
  const char* text = NULL;
  int distance = 0;
  tilebase_solution found;
  EXPECT(tilebase_set_metric(solver, "mtm") == TILEBASE_OK);
  EXPECT(tilebase_distance(solver, 3, 3, kSix, NULL, &distance) == TILEBASE_OK && distance == 4);
  EXPECT(tilebase_hint(solver, 3, 3, kSix, NULL, &text) == TILEBASE_OK && strcmp(text, "U2") == 0);
  EXPECT(tilebase_solve(solver, 3, 3, kSix, NULL, 5, &found) == TILEBASE_OK && found.length == 4 &&
         strcmp(found.moves, "U2RD2R") == 0);
  EXPECT_ERROR(tilebase_set_metric(solver, "qtm"), TILEBASE_BAD_INPUT, "stm or mtm");
  EXPECT(tilebase_set_metric(solver, NULL) == TILEBASE_OK);
  EXPECT(tilebase_distance(solver, 3, 3, kSix, NULL, &distance) == TILEBASE_OK && distance == 6);
  tilebase_destroy(solver);
}

static void test_bad_arguments(tilebase_solver* solver) {
  const tilebase_status bad = TILEBASE_BAD_INPUT;
  const int twice[4] = {1, 1, 2, 0};
  const int wild[4] = {INT_MIN, INT_MAX, 2, 0};
  int tiles[9] = {0};
  int number = 0;
  int zero = 0;
  const char* text = NULL;
  tilebase_solution found;
  EXPECT(tilebase_distance(NULL, 3, 3, kSix, NULL, &number) == bad &&
         *tilebase_message(NULL) != '\0');
  EXPECT(tilebase_share(NULL) == NULL);
  EXPECT_ERROR(tilebase_distance(solver, 3, 3, NULL, NULL, &number), bad, "start is NULL");
  EXPECT_ERROR(tilebase_distance(solver, 3, 3, kSix, NULL, NULL), bad, "distance is NULL");
  EXPECT_ERROR(tilebase_solvable(solver, -3, -3, kSix, NULL), bad, "is not a valid size");
  EXPECT_ERROR(tilebase_solvable(solver, INT_MAX, INT_MAX, kSix, NULL), bad, "too large");
  EXPECT_ERROR(tilebase_solvable(solver, 2, 2, twice, NULL), bad, "start: tile 1 appears twice");
  EXPECT_ERROR(tilebase_solvable(solver, 2, 2, wild, NULL), bad, "there is no tile");
  EXPECT_ERROR(tilebase_solvable(solver, 3, 3, kSix, tiles), bad, "goal: ");
  EXPECT_ERROR(tilebase_solve(solver, 3, 3, kSix, NULL, -1, &found), bad, "effort");
  EXPECT_ERROR(tilebase_check(solver, 3, 3, kSix, NULL, "U", NULL, NULL), bad, "grade is NULL");
  EXPECT_ERROR(tilebase_apply(solver, 3, 3, kSix, NULL, tiles), bad, "moves is NULL");
  EXPECT_ERROR(tilebase_draw(solver, 3, 3, kSix, "D", 0, &text), bad, "move 1 cannot be made");
  EXPECT_ERROR(tilebase_parse(solver, "123456780", &number, &zero, tiles, 8), bad, "capacity is 8");
  EXPECT_ERROR(tilebase_parse(solver, "\xff", &number, &zero, tiles, 9), bad, "UTF-8");
  EXPECT_ERROR(tilebase_size_of_list(solver, 6, &number, &zero), bad, "2x3");
  EXPECT_ERROR(tilebase_goal(solver, 3, 3, "best", tiles), bad, "last, first or snail");
  EXPECT_ERROR(tilebase_scramble(solver, 3, 3, NULL, 9, 8, NULL, 1, tiles), bad, "range");
  EXPECT_ERROR(tilebase_scramble(solver, 3, 3, NULL, 0, 9, NULL, SIZE_MAX, tiles), bad, "but only");
  EXPECT_ERROR(tilebase_set_order(solver, "UUUU"), bad, "not a move order");
  EXPECT(tilebase_solvable(solver, 3, 3, kSix, NULL) == TILEBASE_OK &&
         *tilebase_message(solver) == '\0');
}

static void test_missing_database(void) {
  tilebase_solver* const solver = tilebase_create("no-such-file.tdb");
  int distance = 0;
  EXPECT_ERROR(tilebase_distance(solver, 3, 3, kSix, NULL, &distance), TILEBASE_MISSING_DATABASE,
               "no-such-file");
  tilebase_destroy(solver);
}

int main(void) {
  tilebase_solver* const solver = tilebase_create(NULL);
  EXPECT(strchr(tilebase_version(), '.') != NULL);
  test_answers(solver);
  test_large_boards(solver);
  test_settings(solver);
  test_multi_tile(solver);
  test_bad_arguments(solver);
  test_missing_database();
  tilebase_destroy(solver);
  tilebase_destroy(NULL);
  return failures == 0 ? 0 : 1;
}
