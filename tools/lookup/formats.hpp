// CSV by libcsv, and JSON by RapidJSON, for the library's reader.
#pragma once

#include <memory>
#include <tilebase/formats.hpp>
#include <vector>

namespace tilebase::tools {

class LibraryFormats final : public Formats {
 public:
  LibraryFormats();
  ~LibraryFormats() override;

  Split split_csv(std::string_view row, char delimiter, std::vector<Field>& fields) override;
  Split split_json(std::string_view text, std::vector<Field>& fields) override;

 private:
  struct Parsers;
  std::unique_ptr<Parsers> parsers_;
};

}  // namespace tilebase::tools
