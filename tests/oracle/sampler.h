// Samples a texture. Near the boundary between two texels, levels or filters, it allows both.
#pragma once

#include "tests/oracle/fragment.h"
#include "tests/oracle/image.h"

namespace rast8::test::oracle {

class Sampler {
 public:
  Sampler(const StageTable& states, const Texture& texture, std::vector<Image> images);

  Color sample(const std::optional<Footprint>& footprint) const;

 private:
  // One image's worth of a sample: on a face, with one filter.
  struct Lookup {
    Coords at;
    int face = 0;
    bool linear = false;
  };
  // The two differences within the quad, in texels of level 0.
  struct Slopes {
    Range longer = {0, kInfinite};
    Range shorter = {0, kInfinite};
    Coords direction{};  // The longer one, in texture coordinates.
  };

  Slopes slopes_of(const Footprint& footprint) const;
  Range lod_of(Range length) const;
  Color anisotropic(const Lookup& lookup, const Slopes& slopes) const;
  Color between_levels(const Lookup& lookup, Range lod) const;
  Color in_level(const Lookup& lookup, int level) const;
  Color at_position(const Image& image, const Vector& position, bool linear) const;
  const Color& texel(const Image& image, std::array<int, 3> index) const;

  StageTable states_;
  const Texture& texture_;
  std::vector<Image> images_;
  std::size_t axes_;
  bool signed_;
  Color anything_;
  Color border_;
};

}  // namespace rast8::test::oracle
