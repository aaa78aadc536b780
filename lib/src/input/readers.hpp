// A reader for each InputFormat::Kind. Each returns how many queries took the fast path.
#pragma once

#include "input/input_format.hpp"
#include "input/query_emitter.hpp"

namespace tilebase {

std::uint64_t read_plain_text(InputBuffer& input, const InputFormat& format,
                              const ReadOptions& options, QueryEmitter& emitter);

std::uint64_t read_table(InputBuffer& input, const InputFormat& format, const ReadOptions& options,
                         QueryEmitter& emitter);

std::uint64_t read_json(InputBuffer& input, const ReadOptions& options, QueryEmitter& emitter);

/// read_queries(), with that count.
std::uint64_t read_stream(const ReadSome& read, const ReadOptions& options, QuerySink& sink);

}  // namespace tilebase
