#pragma once

/// What shoal-cli needs from the operating system beyond standard C++.
namespace shoal::cli {

/// Returns whether standard error is a terminal that understands ANSI escape codes.
bool standardErrorIsTerminal();

/// Makes a write past the limit on file size fail like any other write, rather than end the
/// program.
void ignoreFileSizeSignal();

} // namespace shoal::cli
