// Direct3D's lighting equation, in camera space.
#pragma once

#include <span>

#include "engine/simd/colors.h"
#include "engine/simd/exact_math.h"
#include "engine/vertex/constants.h"
#include "engine/vertex/fetch.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

// A vertex as the lights and the coordinate generators see it.
struct SurfacePoint {
  Float3 position;
  Float3 normal;
  Float3 to_eye;  // Unit.
};

struct LightSums {
  Float3 ambient, diffuse, specular;
};

HWY_INLINE Float3 rgb(const Color& color) { return splat(Vector3{color.r, color.g, color.b}); }

HWY_INLINE Floats spot_factor(const CameraLight& spot, const Float3& to_light) {
  const Floats cosine = dot(to_light, splat(spot.towards));
  Floats factor = (cosine - spot.outer_cosine) * (1 / (spot.inner_cosine - spot.outer_cosine));
  if (spot.light->falloff != 1) factor = pow(factor, spot.light->falloff);
  return select(greater(cosine, spot.inner_cosine), splat(1.0F),
                where(greater(cosine, spot.outer_cosine), factor));
}

// Highlights are left out if `power` is null.
HWY_INLINE void add_light(const CameraLight& source, const SurfacePoint& point, const float* power,
                          LightSums& sums) {
  const Light& light = *source.light;
  Float3 to_light = splat(source.towards);
  Floats strength = splat(1.0F);
  if (light.type != LightType::kDirectional) {
    const Float3 offset = splat(source.position) - point.position;
    const Floats square = dot(offset, offset);
    const Floats distance = hn::Sqrt(square);
    const auto [constant, linear, quadratic] = light.attenuation;
    to_light = offset * reciprocal(distance);
    strength = where(!greater(distance, light.range),
                     reciprocal(distance * linear + constant + square * quadratic));
    if (light.type == LightType::kSpot) strength = strength * spot_factor(source, to_light);
  }
  if (source.has_ambient) sums.ambient = sums.ambient + rgb(light.ambient) * strength;

  const Floats incidence = dot(point.normal, to_light);
  const Mask lit = greater(incidence, 0.0F);
  sums.diffuse = sums.diffuse + rgb(light.diffuse) * where(lit, incidence * strength);
  if (!power || !source.has_specular) return;

  const Float3 halfway = to_light + point.to_eye;
  const Floats cosine = dot(point.normal, halfway) * reciprocal(length(halfway));
  const Floats highlight = where(lit & greater(cosine, 0.0F), pow(cosine, *power) * strength);
  sums.specular = sums.specular + rgb(light.specular) * highlight;
}

// Truncates, as REF is reported to. The nudge lets k/255 come back as k.
HWY_INLINE Ints truncate_channel(Floats value) {
  return round_to_ints(hn::Floor(clamp(value, 0, 1) * 255.0F + 1.0F / 256));
}

HWY_INLINE Colors truncate_color(const Float3& color, Ints alpha) {
  return {make_pairs(truncate_channel(color.z), truncate_channel(color.x)),
          make_pairs(truncate_channel(color.y), alpha)};
}

// The colours that a vertex brings, and then those that it leaves with.
struct VertexColors {
  Colors diffuse, specular;
};

HWY_INLINE Float4 material_color(const Color& own, ColorSource source, const Pipeline& pipeline,
                                 const VertexColors& colors) {
  if (pipeline.states.lighting.color_vertex && source != ColorSource::kMaterial) {
    const bool diffuse = source == ColorSource::kDiffuse;
    if (pipeline.layout[diffuse ? Attribute::kDiffuse : Attribute::kSpecular].present()) {
      return to_unit_color(pack(diffuse ? colors.diffuse : colors.specular));
    }
  }
  return splat(Vector4{own.r, own.g, own.b, own.a});
}

HWY_INLINE VertexColors light_vertices(const Draw& draw, std::span<const CameraLight> lights,
                                       const SurfacePoint& point, const VertexColors& own) {
  const Pipeline& pipeline = draw.pipeline();
  const LightingState& state = pipeline.states.lighting;
  const Material& material = *draw.vertex.material;
  const bool highlights = pipeline.states.specular;

  const Float3 black = splat(Vector3{});
  LightSums sums{xyz(to_unit_color(splat(state.ambient))), black, black};
  for (const CameraLight& light : lights) {
    add_light(light, point, highlights ? &material.power : nullptr, sums);
  }

  const Float4 diffuse = material_color(material.diffuse, state.diffuse_source, pipeline, own);
  const Float4 ambient = material_color(material.ambient, state.ambient_source, pipeline, own);
  const Float4 emissive = material_color(material.emissive, state.emissive_source, pipeline, own);
  const Float3 total = xyz(emissive) + xyz(ambient) * sums.ambient + xyz(diffuse) * sums.diffuse;
  VertexColors lit{truncate_color(total, truncate_channel(diffuse.w)), own.specular};
  if (highlights) {
    const Float4 specular = material_color(material.specular, state.specular_source, pipeline, own);
    lit.specular = truncate_color(xyz(specular) * sums.specular, high_channel(own.specular.ga));
  }
  return lit;
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
