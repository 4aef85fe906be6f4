// Compares the pictures that one name has on the two sides.
#pragma once

#include <filesystem>
#include <string>

#include "app/compare/comparison_job.h"
#include "app/compare/picture_source.h"

namespace rast8::compare {

struct Pairing {
  const Request& request;
  const PictureSource& reference;
  const PictureSource* result;  // Null if rast8 draws the scene.
  std::string name;
  std::filesystem::path scene;  // The scene file as it is today. Empty if there is none to hand.
};

// Never throws for bad files: the entry says what is wrong. A scene is drawn on `threads`.
Entry compare_pairing(const Pairing& pairing, int threads);

}  // namespace rast8::compare
