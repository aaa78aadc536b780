#include <tilebase/version.hpp>

std::string_view tilebase::version() { return TILEBASE_VERSION; }
