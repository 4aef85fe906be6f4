// The exception that reading, parsing and writing files throw.
#pragma once

#include <stdexcept>
#include <string>

namespace rast8::formats {

enum class ErrorKind {
  kNotFound,     // No such file.
  kInputOutput,  // The system refused to read or write.
  kInvalidData,  // Damaged, cut off, or of a kind that we do not read.
  kLimit,        // Past one of limits.h.
};

// `what()` is a sentence for the user, in UTF-8, with no full stop.
class Error : public std::runtime_error {
 public:
  Error(ErrorKind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}

  ErrorKind kind() const { return kind_; }
  // The same error with "`place`: " in front. Parsers see bytes; their callers add the file's name.
  Error in(const std::string& place) const { return {kind_, place + ": " + what()}; }

 private:
  ErrorKind kind_;
};

}  // namespace rast8::formats
