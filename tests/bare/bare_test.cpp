// The library as it is built without threads, files or zstd.
#include <doctest/doctest.h>

#include <tilebase/tilebase.hpp>

namespace tilebase::test {
namespace {

TEST_CASE("the small tables are generated when they are needed") {
  const Solver solver;
  CHECK(solver.distance(Grid::parse("867254301"), Grid()) == 31);
  CHECK(solver.distance(Grid::parse("412/503"), Goal().grid({2, 3})) == 5);
  CHECK(stats(solver.database({2, 4}), Goal().board({2, 4})).counts.size() == 37);
}

TEST_CASE("larger boards are searched") {
  const Grid start = Grid::parse("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3");
  CHECK(Solver().distance(start, Goal(Goal::Name::first).grid({4, 4})) == 57);
}

TEST_CASE("files are refused") {
  CHECK_THROWS_AS(generate({2, 2}, "2x2.tdb"), IoError);
  CHECK_THROWS_AS(static_cast<void>(Database::open(Shape{2, 5})), MissingDatabase);
}

}  // namespace
}  // namespace tilebase::test
