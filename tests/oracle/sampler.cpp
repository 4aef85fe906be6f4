#include "tests/oracle/sampler.h"

namespace rast8::test::oracle {
namespace {

// In texels: what the device's fixed-point coordinates may lose, and its nudge off a boundary.
constexpr double kTexelRoundoff = 1.0 / 1024;
constexpr double kPointNudge = 1.0 / 512;
constexpr double kLodRoundoff = 1.0 / 256;
// A coordinate that is less certain than this many texels may give any colour.
constexpr double kWidestSearch = 3;

constexpr std::array kAddressModes = {D3DTSS_ADDRESSU, D3DTSS_ADDRESSV, D3DTSS_ADDRESSW};

// The nudge comes after any mirroring.
Range point_nudge(DWORD mode) {
  const bool mirrors = mode == D3DTADDRESS_MIRROR || mode == D3DTADDRESS_MIRRORONCE;
  return {mirrors ? -kPointNudge : kPointNudge, kPointNudge};
}

std::array<int, 3> sizes_of(Extent extent) { return {extent.width, extent.height, extent.depth}; }

int modulo(int value, int period) { return (value % period + period) % period; }

// Nothing for the border.
std::optional<int> address(DWORD mode, int index, int size) {
  switch (mode) {
    case D3DTADDRESS_WRAP: return modulo(index, size);
    case D3DTADDRESS_MIRROR: return std::min(modulo(index, 2 * size), modulo(-1 - index, 2 * size));
    case D3DTADDRESS_MIRRORONCE: return std::min(std::max(index, -1 - index), size - 1);
    case D3DTADDRESS_CLAMP: return std::clamp(index, 0, size - 1);
    default: return index >= 0 && index < size ? std::optional(index) : std::nullopt;
  }
}

struct FaceAxes {
  Vector forward, right, down;
};
const FaceAxes kFaces[] = {
    {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}}, {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
    {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},   {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
    {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}},  {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}}};

Range along(const Coords& direction, const Vector& axis) {
  return direction[0] * axis[0] + direction[1] * axis[1] + direction[2] * axis[2];
}

Coords coords_near(const Vector& v, double margin) {
  return {widen(v[0], margin), widen(v[1], margin), widen(v[2], margin)};
}

// Nothing if the direction is behind the face, or may be.
std::optional<Coords> on_face(const Coords& direction, int face) {
  const Range forward = along(direction, kFaces[face].forward);
  if (forward.low <= 0) return {};
  return Coords{(along(direction, kFaces[face].right) / forward + 1) * 0.5,
                (along(direction, kFaces[face].down) / forward + 1) * 0.5};
}

// The face that `direction` surely meets, and where.
std::optional<std::pair<int, Coords>> hit_cube(const Coords& direction) {
  const auto inside = [](Range range) { return range.low > 0 && range.high < 1; };
  for (int face = 0; face < 6; ++face) {
    const std::optional<Coords> at = on_face(direction, face);
    if (at && inside((*at)[0]) && inside((*at)[1])) return std::pair(face, *at);
  }
  return {};
}

Range length_of(const Coords& difference, const std::array<int, 3>& scale, std::size_t axes) {
  Range squares = 0;
  for (std::size_t i = 0; i < axes; ++i) {
    const Range texels = difference[i] * scale[i];
    squares = squares + max(texels * texels, 0);
  }
  return {std::sqrt(squares.low), std::sqrt(squares.high)};
}

// The places in `span` where a sample may be at an extreme: its ends and the texel centres.
struct Stops {
  Stops() = default;
  Stops(Range span, bool linear) : count(0) {
    if (linear) places[count++] = span.low;
    for (int i = static_cast<int>(std::floor(span.low)); i <= span.high; ++i) {
      if (!linear || span.contains(i + 0.5)) places[count++] = i + 0.5;
    }
    if (linear) places[count++] = span.high;
  }
  std::span<const double> all() const { return {places.data(), count}; }

  std::array<double, 8> places{};
  std::size_t count = 1;
};

}  // namespace

Sampler::Sampler(const StageTable& states, const Texture& texture, std::vector<Image> images)
    : states_(states),
      texture_(texture),
      images_(std::move(images)),
      axes_(texture.type == D3DRTYPE_VOLUMETEXTURE ? 3 : 2),
      signed_(is_signed(texture.format)),
      anything_(all_channels({signed_ ? -1.0 : 0.0, 1})),
      // Direct3D does not say how a border colour reads as signed values.
      border_(signed_ ? anything_ : color_of(states[D3DTSS_BORDERCOLOR])) {
  if (texture.type != D3DRTYPE_CUBETEXTURE) return;
  states_.set({{D3DTSS_ADDRESSU, D3DTADDRESS_CLAMP}, {D3DTSS_ADDRESSV, D3DTADDRESS_CLAMP}});
}

const Color& Sampler::texel(const Image& image, std::array<int, 3> index) const {
  for (std::size_t axis = 0; axis < axes_; ++axis) {
    const std::optional<int> inside =
        address(states_[kAddressModes[axis]], index[axis], sizes_of(image.extent)[axis]);
    if (!inside) return border_;
    index[axis] = *inside;
  }
  return image.texels[image.index(index[0], index[1], index[2])];
}

// `position` is in texels.
Color Sampler::at_position(const Image& image, const Vector& position, bool linear) const {
  Color sum{};
  for (int tap = 0; tap < (linear ? 1 << axes_ : 1); ++tap) {
    std::array<int, 3> index{};
    double weight = 1;
    for (std::size_t axis = 0; axis < axes_; ++axis) {
      const double from_center = position[axis] - 0.5;
      index[axis] = static_cast<int>(std::floor(from_center)) + (tap >> axis & 1);
      weight *= 1 - std::abs(from_center - index[axis]);
    }
    const Color& color = texel(image, index);
    for (std::size_t c = 0; c < 4; ++c)
      sum[c] = sum[c] + Range(color[c].low * weight, color[c].high * weight);
  }
  return sum;
}

Color Sampler::in_level(const Lookup& lookup, int level) const {
  const int index = lookup.face * texture_.levels + level;
  const Image& image = images_[static_cast<std::size_t>(index)];
  std::array<Stops, 3> stops;
  for (std::size_t axis = 0; axis < axes_; ++axis) {
    const Range nudge = lookup.linear ? 0 : point_nudge(states_[kAddressModes[axis]]);
    const Range span =
        widen(lookup.at[axis] * sizes_of(image.extent)[axis] + nudge, kTexelRoundoff);
    if (span.width() > kWidestSearch || std::abs(span.low) > 1e6) return anything_;
    stops[axis] = Stops(span, lookup.linear);
  }
  Color result = all_channels(kEmpty);
  for (const double z : stops[2].all()) {
    for (const double y : stops[1].all()) {
      for (const double x : stops[0].all())
        result = hull(result, at_position(image, {x, y, z}, lookup.linear));
    }
  }
  return result;
}

Color Sampler::between_levels(const Lookup& lookup, Range lod) const {
  const DWORD filter = states_[D3DTSS_MIPFILTER];
  if (filter == D3DTEXF_NONE) return in_level(lookup, static_cast<int>(texture_.lod));
  const double last = texture_.levels - 1;
  lod =
      clamp(lod, std::min<double>(std::max(texture_.lod, states_[D3DTSS_MAXMIPLEVEL]), last), last);
  if (filter == D3DTEXF_POINT) lod = lod + 0.5;
  Color result = all_channels(kEmpty);
  for (int level = static_cast<int>(lod.low); level <= lod.high; ++level) {
    Color color = in_level(lookup, level);
    if (filter == D3DTEXF_LINEAR && lod.high > level) {
      const Color next = in_level(lookup, level + 1);
      color =
          each_channel([&](std::size_t c) { return mix(color[c], next[c], clamp(lod - level)); });
    }
    result = hull(result, color);
  }
  return result;
}

Sampler::Slopes Sampler::slopes_of(const Footprint& footprint) const {
  if (footprint.slope_error > 0.5) return {};
  std::array<Coords, 3> quad;
  for (std::size_t i = 0; i < 3; ++i) quad[i] = coords_near(footprint.quad[i], footprint.roundoff);
  if (texture_.type == D3DRTYPE_CUBETEXTURE) {
    // The first pixel's face is the one that is measured on, so it must be beyond doubt.
    const auto& [first, right, below] = footprint.quad;
    const double drift = footprint.slack * (length(right - first) + length(below - first));
    const auto hit = hit_cube(coords_near(first, footprint.roundoff + drift));
    if (!hit) return {};
    for (Coords& direction : quad) {
      const std::optional<Coords> at = on_face(direction, hit->first);
      if (!at || (footprint.slope_error > 0 && !hit_cube(direction))) return {};
      direction = *at;
    }
  }
  const auto difference = [&](std::size_t i) {
    return Coords{quad[i][0] - quad[0][0], quad[i][1] - quad[0][1], quad[i][2] - quad[0][2]};
  };
  const std::array<int, 3> sizes = sizes_of(texture_.extent);
  const Range across = length_of(difference(1), sizes, axes_);
  const Range down = length_of(difference(2), sizes, axes_);
  const double error = footprint.slope_error * max(across, down).high;
  Slopes slopes{max(widen(max(across, down), error), 0), max(widen(min(across, down), error), 0)};
  const Answer across_is_longer = compare(D3DCMP_GREATER, widen(across, error), widen(down, error));
  for (std::size_t i = 0; i < 2; ++i) {
    const Range longer = hull(across_is_longer.may_pass ? difference(1)[i] : kEmpty,
                              across_is_longer.may_fail ? difference(2)[i] : kEmpty);
    slopes.direction[i] = widen(longer, error / sizes[i]);
  }
  return slopes;
}

Range Sampler::lod_of(Range length) const {
  return widen(
      Range(std::log2(length.low), std::log2(length.high)) + states_.number(D3DTSS_MIPMAPLODBIAS),
      kLodRoundoff);
}

Color Sampler::anisotropic(const Lookup& lookup, const Slopes& slopes) const {
  if (slopes.longer.high == kInfinite) return anything_;
  const Range ratio = slopes.longer / max(slopes.shorter, 1) - 1.0 / 32;
  const Range counts = clamp(widen(ratio, 1e-3), 1, states_[D3DTSS_MAXANISOTROPY]);
  Color result = all_channels(kEmpty);
  for (auto count = static_cast<int>(std::ceil(counts.low)); count <= std::ceil(counts.high);
       ++count) {
    Color mean{};
    for (int i = 0; i < count; ++i) {
      Lookup tap = lookup;
      for (const std::size_t axis : {0u, 1u})
        tap.at[axis] = tap.at[axis] + slopes.direction[axis] * ((i + 0.5) / count - 0.5);
      const Color color = between_levels(tap, lod_of(slopes.longer / count));
      for (std::size_t c = 0; c < 4; ++c) mean[c] = mean[c] + color[c] / count;
    }
    result = hull(result, mean);
  }
  return result;
}

Color Sampler::sample(const std::optional<Footprint>& footprint) const {
  if (!footprint) return anything_;
  Lookup lookup{footprint->at};
  if (texture_.type == D3DRTYPE_CUBETEXTURE) {
    const auto hit = hit_cube(footprint->at);
    if (!hit) return anything_;
    std::tie(lookup.face, lookup.at) = *hit;
  }
  const Slopes slopes = slopes_of(*footprint);
  const Range lod = lod_of(slopes.longer);
  Color color = all_channels(kEmpty);
  bool filtered = states_[D3DTSS_MIPFILTER] == D3DTEXF_LINEAR;
  if (lod.low <= 0) {
    lookup.linear = states_[D3DTSS_MAGFILTER] != D3DTEXF_POINT;
    filtered |= lookup.linear;
    color = between_levels(lookup, 0);
  }
  if (lod.high > 0) {
    lookup.linear = states_[D3DTSS_MINFILTER] != D3DTEXF_POINT;
    filtered |= lookup.linear;
    const bool stretched =
        states_[D3DTSS_MINFILTER] == D3DTEXF_ANISOTROPIC && texture_.type == D3DRTYPE_TEXTURE;
    color = hull(color, stretched ? anisotropic(lookup, slopes) : between_levels(lookup, lod));
  }
  const double tolerance = filtered ? 2 : 0;
  return each_channel([&](std::size_t c) {
    return signed_ ? clamp(widen(color[c], tolerance / 127), -1, 1)
                   : after_step(color[c], tolerance);
  });
}

}  // namespace rast8::test::oracle
