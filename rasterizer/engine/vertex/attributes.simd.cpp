// The vertex stage's second half: colours, fog, texture coordinates and point size.
#include <algorithm>

#include "engine/vertex/fog.h"
#include "engine/vertex/lighting.h"
#include "engine/vertex/skinning.h"
#include "engine/vertex/vertex_stage.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {
namespace {

class VertexShader {
 public:
  VertexShader(const Draw& draw, VertexConstants& constants)
      : draw_(draw), states_(draw.pipeline().states), varyings_(draw.pipeline().varyings) {
    const auto generates = [&](CoordinateSource source) {
      return std::ranges::count(varyings_.sets(), source, &CoordinateSet::source) > 0;
    };
    has_colors_ = varyings_.diffuse != kNotCarried || varyings_.specular != kNotCarried;
    lit_ = states_.lighting.enabled && has_colors_;
    fogged_ = states_.fog.vertex_mode != FogMode::kNone && varyings_.specular != kNotCarried;
    const bool reflects = generates(CoordinateSource::kReflection);
    needs_eye_ = states_.lighting.local_viewer && (reflects || (lit_ && states_.specular));

    if (lit_) lights_ = constants.lights();
    if (!lights_.empty() || reflects || generates(CoordinateSource::kNormal)) {
      normal_matrices_ = constants.normal_matrices();
    }
    const bool near_lights = std::ranges::any_of(lights_, [](const CameraLight& source) {
      return source.light->type != LightType::kDirectional;
    });
    if (near_lights || needs_eye_ || fogged_ || generates(CoordinateSource::kPosition) ||
        (varyings_.point_size != kNotCarried && states_.points.scaled)) {
      world_views_ = constants.world_views();
    }
    for (std::size_t i = 1; i < 4; ++i) words_[varyings_.words - i] = splat(0);  // Any padding.
  }

  HWY_INLINE void shade(const std::uint32_t* sources, std::int32_t* out) {
    const VertexFetcher fetch(draw_, sources);
    const SurfacePoint point = surface_point(fetch);
    if (has_colors_) write_colors(fetch, point);
    for (const CoordinateSet& set : varyings_.sets()) write_coordinates(set, fetch, point);
    if (varyings_.point_size != kNotCarried) {
      words_[varyings_.point_size] = as_ints(point_size(fetch, point));
    }
    for (std::size_t i = kPositionWords; i < varyings_.words; i += 4) {
      store_records({words_[i], words_[i + 1], words_[i + 2], words_[i + 3]}, out + i,
                    varyings_.words);
    }
  }

 private:
  HWY_INLINE SurfacePoint surface_point(const VertexFetcher& fetch) const {
    const SkinningState& skinning = states_.skinning;
    SurfacePoint point{splat(Vector3{}), splat(Vector3{}), splat(Vector3{0, 0, -1})};
    if (!world_views_.empty()) {
      const Float3 model = tweened(fetch, skinning, Attribute::kPosition, Attribute::kPosition2);
      point.position = xyz(to_camera_space<true>(model, fetch, skinning, world_views_));
      if (needs_eye_) point.to_eye = point.position * hn::Neg(reciprocal(length(point.position)));
    }
    if (!normal_matrices_.empty()) {
      const Float3 model = tweened(fetch, skinning, Attribute::kNormal, Attribute::kNormal2);
      point.normal = xyz(to_camera_space<false>(model, fetch, skinning, normal_matrices_));
      if (states_.lighting.normalize_normals) point.normal = normalize(point.normal);
    }
    return point;
  }

  static HWY_INLINE Colors read_color(const VertexFetcher& fetch, Attribute attribute,
                                      Argb missing) {
    const ElementType type = fetch.type(attribute);
    if (type == ElementType::kAbsent) return unpack(splat(missing));
    if (type == ElementType::kColor) return unpack(fetch.words(attribute).x);
    const Float4 v = fetch.values(attribute);
    return {make_pairs(to_channel(v.z), to_channel(v.x)),
            make_pairs(to_channel(v.y), to_channel(v.w))};
  }

  HWY_INLINE void write_colors(const VertexFetcher& fetch, const SurfacePoint& point) {
    VertexColors colors{read_color(fetch, Attribute::kDiffuse, 0xFFFFFFFF),
                        read_color(fetch, Attribute::kSpecular, 0)};
    if (lit_) colors = light_vertices(draw_, lights_, point, colors);
    if (fogged_) {
      const Floats distance =
          states_.fog.range_based ? length(point.position) : hn::Abs(point.position.z);
      colors.specular.ga =
          make_pairs(low_channel(colors.specular.ga), fog_factor(states_.fog, distance));
    }
    write_color(colors.diffuse, varyings_.diffuse);
    write_color(colors.specular, varyings_.specular);
  }

  HWY_INLINE void write_color(const Colors& color, std::size_t word) {
    if (word == kNotCarried) return;
    const Pairs half = both(1 << (kColorFractionBits - 1));
    words_[word] = as_ints(hn::ShiftLeft<kColorFractionBits>(color.br) | half);
    words_[word + 1] = as_ints(hn::ShiftLeft<kColorFractionBits>(color.ga) | half);
  }

  static HWY_INLINE Float4 generate(const CoordinateSet& set, const VertexFetcher& fetch,
                                    const SurfacePoint& point) {
    const Floats one = splat(1.0F);
    if (set.source == CoordinateSource::kVertex) {
      Float4 v = fetch.values(texture_set(set.set));
      if (!set.transformed) return v;
      // Before the matrix, a 1 follows the last component supplied, and zeros follow that.
      const int supplied = element_components(fetch.type(texture_set(set.set)));
      if (supplied == 1) v.y = one;
      if (supplied == 2) v.z = one;
      if (supplied == 1 || supplied == 2) v.w = splat(0.0F);
      return v;
    }
    Float3 v = set.source == CoordinateSource::kPosition ? point.position : point.normal;
    if (set.source == CoordinateSource::kReflection) {
      v = point.normal * (dot(point.to_eye, point.normal) * 2.0F) - point.to_eye;
    }
    return {v.x, v.y, v.z, one};
  }

  HWY_INLINE void write_coordinates(const CoordinateSet& set, const VertexFetcher& fetch,
                                    const SurfacePoint& point) {
    Float4 v = generate(set, fetch, point);
    if (set.transformed) v = transform(v, draw_.vertex.texture_matrices[set.matrix]);
    const std::array<Floats, 4> components = {v.x, v.y, v.z, v.w};
    for (std::size_t i = 0; i < set.dimensions; ++i) {
      words_[set.word + i] = i < set.outputs ? as_ints(components[i]) : splat(0);
    }
    if (set.projected) words_[set.word + set.dimensions] = as_ints(components[set.outputs]);
  }

  HWY_INLINE Floats point_size(const VertexFetcher& fetch, const SurfacePoint& point) const {
    const PointState& points = states_.points;
    const bool per_vertex = fetch.type(Attribute::kPointSize) != ElementType::kAbsent;
    Floats size = per_vertex ? fetch.values(Attribute::kPointSize).x : splat(points.size);
    if (points.scaled) {
      const Floats square = dot(point.position, point.position);
      const auto [a, b, c] = points.scale;
      const auto height = static_cast<float>(draw_.camera().viewport.area.height());
      size = size * height * reciprocal(hn::Sqrt(hn::Sqrt(square) * b + a + square * c));
    }
    return clamp(clamp(size, points.min_size, points.max_size), 0, kMaxPointSize);
  }

  const Draw& draw_;
  const RenderStates& states_;
  const Varyings& varyings_;
  bool has_colors_;
  bool lit_;
  bool fogged_;
  bool needs_eye_;
  // Each is empty unless it is needed.
  std::span<const CameraLight> lights_;
  std::span<const Matrix> world_views_;
  std::span<const Matrix> normal_matrices_;
  std::array<Ints, kMaxVertexWords> words_;  // Of a vector of vertices.
};

}  // namespace

void shade_vertices(const Draw& draw, VertexConstants& constants, const VertexBatch& batch,
                    const std::uint8_t* wanted) {
  if (batch.stride == kPositionWords) return;
  VertexShader shader(draw, constants);
  for (std::size_t first = 0; first < batch.size(); first += kLanes) {
    if (!wanted || wanted[first / kLanes]) shader.shade(&batch.sources[first], batch.vertex(first));
  }
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
