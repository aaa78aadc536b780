#pragma once

/// Marks a symbol that the shared library exports. All other symbols are hidden.
#define TILEBASE_API __attribute__((visibility("default")))
/// Keeps a private part of an exported class hidden.
#define TILEBASE_HIDDEN __attribute__((visibility("hidden")))
