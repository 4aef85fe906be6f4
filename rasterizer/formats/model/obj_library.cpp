// Compiles tinyobjloader.
#include "formats/model/obj_library.h"

#include "formats/model/number.h"

// The library scales long numbers and exponents with std::pow, whose last bit differs between
// systems. From inside its namespace `std` names this one, which passes all else on to the real.
namespace tinyobj::std {
using namespace ::std;
inline double pow(double base, int exponent) {
  return rast8::formats::integer_power(base, exponent);
}
}  // namespace tinyobj::std

// Its implementation lies outside its include guard.
#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>
#undef TINYOBJLOADER_IMPLEMENTATION
