// Storage for colour: textures of all kinds, and plain surfaces, which are textures of one level.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/pixel_format.h"
#include "engine/geometry_types.h"
#include "engine/memory.h"
#include "engine/resource.h"

namespace rast8::engine {

class ColorTiles;
class TexelStore;

enum class TextureKind : std::uint8_t { kFlat, kCube, kVolume };

struct TextureShape {
  TextureKind kind = TextureKind::kFlat;
  PixelFormat format = PixelFormat::kA8R8G8B8;
  int width = 1;
  int height = 1;
  int depth = 1;
  int levels = 1;  // At most down to 1x1x1.

  int faces() const { return kind == TextureKind::kCube ? 6 : 1; }
};

struct Subresource {
  int face = 0;
  int level = 0;
  bool operator==(const Subresource&) const = default;
};

inline ConstPixelView read_only(const PixelView& view) {
  return {view.data, view.pitch, view.width, view.height, view.format};
}

// One level of one face. Its pitch is a row's bytes rounded up to 4.
struct Image {
  PixelView pixels;  // The first slice.
  std::size_t slice_pitch = 0;
  int depth = 1;

  Rect bounds() const { return {0, 0, pixels.width, pixels.height}; }
  // A rectangle of a slice. It must start on a block boundary.
  PixelView view(const Rect& rect, int slice = 0) const;
};

// Its memory never moves: one allocation, face after face, each with its levels in a row. Draws
// sample a private copy, so a write never waits for them and never alters them.
class Texture final : public Resource {
 public:
  explicit Texture(const TextureShape& shape);
  ~Texture();

  const TextureShape& shape() const { return shape_; }
  const FormatInfo& format() const { return format_; }
  // If it is ever a render target, call Renderer::resolve() before touching the pixels.
  const Image& image(Subresource which) const { return images_[index(which)]; }

  // Call after writing pixels: draws see no change but those reported here. `rect` holds for all
  // the slices of a volume.
  void mark_changed(Subresource which, const Rect& rect);

  // SetLOD: levels larger than this one are not sampled.
  void set_first_level(int level) { first_level_ = level; }
  int first_level() const { return first_level_; }

 private:
  friend class Recorder;
  friend class TexelBudget;

  // Made at first need.
  ColorTiles& tiles(Subresource which);

  void mark_drawn(Subresource which, const Rect& rect);
  void settle_clears();
  std::size_t index(Subresource which) const;

  TextureShape shape_;
  const FormatInfo& format_;
  ZeroedArray<std::byte> memory_;
  std::vector<Image> images_;
  int first_level_ = 0;
  std::unique_ptr<TexelStore> texels_;              // While the budget allows.
  std::vector<std::unique_ptr<ColorTiles>> tiles_;  // By image.
};

}  // namespace rast8::engine
