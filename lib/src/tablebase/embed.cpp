// A step of the build: generates the small databases and writes them as a source file.
#include <fstream>
#include <iostream>

#include "tablebase/built_in.hpp"
#include "tablebase/generate.hpp"

namespace {

using tilebase::Metric;
using tilebase::Shape;

void write_case(std::ostream& out, Shape shape, Metric metric) {
  std::vector<std::byte> bytes;
  tilebase::generate_tablebase(shape, tilebase::create_bytes(bytes), {.metric = metric});
  // Sizes of up to 9 cells differ in their number of cells, transposes apart.
  out << "  if (shape.cells() == " << shape.cells() << " && metric == Metric{"
      << static_cast<int>(metric) << "}) {\n"
      << "    static constexpr unsigned char kBytes[] = {\n";
  for (const std::byte byte : bytes) out << static_cast<int>(byte) << ",\n";
  out << "    };\n    return open_bytes(std::as_bytes(std::span(kBytes)));\n  }\n";
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument("expected one argument, the output file");
  const std::string target = argv[1];
  std::ofstream out;
  out.exceptions(std::ios::failbit | std::ios::badbit);
  out.open(target);
  out << "#include \"tablebase/built_in.hpp\"\n\n"
      << "std::unique_ptr<tilebase::Source> tilebase::open_built_in_database(Shape shape, Metric "
         "metric) {\n";
  for (int rows = 2; rows * rows <= tilebase::kMaxBuiltInCells; ++rows) {
    for (int cols = rows; rows * cols <= tilebase::kMaxBuiltInCells; ++cols) {
      write_case(out, {rows, cols}, Metric::single_tile);
      write_case(out, {rows, cols}, Metric::multi_tile);
    }
  }
  out << "  return {};\n}\n";
  out.close();
  return 0;
} catch (const std::exception& error) {
  std::cerr << "tilebase_embed: " << error.what() << '\n';
  return 1;
}
