// Builds guide lines in a step's own space, and draws them with its transforms.
#include "app/viewer/session/guides.h"

#include <d3dx8math.h>
#include <rast8/model.h>

#include <algorithm>
#include <cstring>
#include <span>
#include <vector>

namespace rast8::viewer {
namespace {

constexpr D3DCOLOR kNormalColor = 0xFF40E0FF;
constexpr D3DCOLOR kBoneColor = 0xFFFFD040;
constexpr D3DCOLOR kBoundsColor = 0xFFC0C4CC;
constexpr D3DCOLOR kAxisColors[] = {0xFFFF5050, 0xFF50E050, 0xFF5090FF};

// Lengths, as shares of the diagonal of the bounds.
constexpr float kNormalLength = 0.02F;
constexpr float kJointRadius = 0.006F;
constexpr float kAxisLength = 0.15F;

struct LineVertex {
  D3DXVECTOR3 position;
  D3DCOLOR color;
};

struct Lines {
  std::vector<LineVertex> vertices;

  void add(const D3DXVECTOR3& from, const D3DXVECTOR3& to, D3DCOLOR color) {
    vertices.insert(vertices.end(), {{from, color}, {to, color}});
  }
};

struct Box {
  D3DXVECTOR3 low;
  D3DXVECTOR3 high;

  float diagonal() const {
    const D3DXVECTOR3 span = high - low;
    return D3DXVec3Length(&span);
  }
  // Bits 0, 1 and 2 of `index` choose the high x, y and z.
  D3DXVECTOR3 corner(int index) const {
    return {index & 1 ? high.x : low.x, index & 2 ? high.y : low.y, index & 4 ? high.z : low.z};
  }
};

D3DXVECTOR3 scaled_to(const D3DXVECTOR3& direction, float length) {
  D3DXVECTOR3 unit;
  return *D3DXVec3Normalize(&unit, &direction) * length;
}

Box bounds_of(std::span<const ModelVertex> vertices) {
  Box box{vertices.front().position, vertices.front().position};
  for (const ModelVertex& vertex : vertices) {
    const D3DXVECTOR3 position(vertex.position);
    D3DXVec3Minimize(&box.low, &box.low, &position);
    D3DXVec3Maximize(&box.high, &box.high, &position);
  }
  return box;
}

// None unless the vertices are plain XYZ: the others are not placed by the world matrix alone.
std::vector<ModelVertex> vertices_of(const scene::Vertices& source) {
  if ((source.fvf & D3DFVF_POSITION_MASK) != D3DFVF_XYZ || source.tween) return {};
  const std::size_t size = source.fvf & D3DFVF_NORMAL ? sizeof(ModelVertex) : sizeof(D3DVECTOR);
  std::vector<ModelVertex> vertices(source.count());
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    std::memcpy(&vertices[i], &source.words[i * source.stride / sizeof(DWORD)], size);
  }
  return vertices;
}

void add_normals(Lines& lines, std::span<const ModelVertex> vertices, const Box& box) {
  const float length = box.diagonal() * kNormalLength;
  for (const ModelVertex& vertex : vertices) {
    const D3DXVECTOR3 foot(vertex.position);
    lines.add(foot, foot + scaled_to(vertex.normal, length), kNormalColor);
  }
}

void add_box(Lines& lines, const Box& box, D3DCOLOR color) {
  for (int corner = 0; corner < 8; ++corner) {
    for (const int axis : {1, 2, 4}) {
      if ((corner & axis) == 0) lines.add(box.corner(corner), box.corner(corner | axis), color);
    }
  }
}

D3DXVECTOR3 origin_of(const D3DMATRIX& transform) { return {transform.m[3]}; }

// A model with no skin moves by its frames, so all of those are its bones.
void add_bones(Lines& lines, const Model& model, const Box& box) {
  const auto is_bone = [&](std::size_t i) {
    return model.frames()[i].is_bone || model.bone_count() == 0;
  };
  const D3DXVECTOR3 reach = D3DXVECTOR3(1, 1, 1) * (box.diagonal() * kJointRadius);
  for (std::size_t i = 0; i < model.frames().size(); ++i) {
    if (!is_bone(i)) continue;
    const D3DXVECTOR3 joint = origin_of(model.frame_transforms()[i]);
    add_box(lines, {joint - reach, joint + reach}, kBoneColor);
    if (const auto parent = model.frames()[i].parent; parent && is_bone(*parent)) {
      lines.add(origin_of(model.frame_transforms()[*parent]), joint, kBoneColor);
    }
  }
}

void add_axes(Lines& lines, const D3DMATRIX& transform, const Box& box) {
  const D3DXVECTOR3 origin = origin_of(transform);
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const D3DXVECTOR3 arm = scaled_to(transform.m[axis], box.diagonal() * kAxisLength);
    lines.add(origin, origin + arm, kAxisColors[axis]);
  }
}

struct StepLines {
  Lines outside;  // Hidden by what is in front of them.
  Lines inside;   // Seen through everything.
};

StepLines lines_of(const Guides& guides, const scene::DrawCall& draw) {
  StepLines lines;
  const std::vector<ModelVertex> vertices = vertices_of(*draw.vertices);
  if (vertices.empty()) return lines;
  const Box box = bounds_of(vertices);
  if (guides.normals) add_normals(lines.outside, vertices, box);
  if (guides.bounds) add_box(lines.outside, box, kBoundsColor);
  return lines;
}

StepLines lines_of(const Guides& guides, const scene::ModelCall& call, const scene::Scene& scene,
                   const scene::Frame& frame) {
  Model model = *scene.models[call.model].model;
  const std::optional<std::size_t> animation = frame.animation ? frame.animation : call.animation;
  if (animation && *animation < model.animations().size()) model.pose(frame.time, *animation);
  const ModelBounds bounds = model.bounds();
  const Box box{bounds.min, bounds.max};

  StepLines lines;
  for (std::size_t i = 0; guides.normals && i < model.instances().size(); ++i) {
    add_normals(lines.outside, model.posed_vertices(i), box);
  }
  if (guides.bounds) add_box(lines.outside, box, kBoundsColor);
  if (guides.bones) add_bones(lines.inside, model, box);
  if (guides.axes && guides.axes->model == call.model) {
    add_axes(lines.inside, model.frame_transforms()[guides.axes->frame], box);
  }
  return lines;
}

void draw_lines(IDirect3DDevice8& device, const Lines& lines, D3DCMPFUNC depth_test) {
  if (lines.vertices.empty()) return;
  device.SetRenderState(D3DRS_ZFUNC, depth_test);
  device.DrawPrimitiveUP(D3DPT_LINELIST, static_cast<UINT>(lines.vertices.size() / 2),
                         lines.vertices.data(), sizeof(LineVertex));
}

void draw_step(IDirect3DDevice8& device, const StepLines& lines, const debug::Call& call,
               const scene::Step& step, double time) {
  D3DXMATRIX world;
  D3DXMatrixIdentity(&world);
  if (step.transforms.contains(D3DTS_WORLD)) world = step.transforms.at(D3DTS_WORLD).at(time);
  device.SetTransform(D3DTS_WORLD, &world);
  device.SetTransform(D3DTS_VIEW, &call.view);
  device.SetTransform(D3DTS_PROJECTION, &call.projection);
  device.SetViewport(&call.viewport);
  device.SetVertexShader(D3DFVF_XYZ | D3DFVF_DIFFUSE);
  device.SetRenderState(D3DRS_LIGHTING, FALSE);
  device.SetRenderState(D3DRS_ZWRITEENABLE, FALSE);
  draw_lines(device, lines.outside, D3DCMP_LESSEQUAL);
  draw_lines(device, lines.inside, D3DCMP_ALWAYS);
}

}  // namespace

void draw_guides(const Guides& guides, debug::Debugger& debugger, const scene::Frame& frame) {
  const scene::Scene& scene = debugger.scene();
  debugger.draw_over([&](IDirect3DDevice8& device) {
    for (const debug::Call& call : debugger.played_calls()) {
      if (call.part != 0 || !debugger.reaches_picture(call)) continue;
      const scene::Step& step = scene.steps[call.step];
      if (step.draw) draw_step(device, lines_of(guides, *step.draw), call, step, frame.time);
      if (step.model) {
        draw_step(device, lines_of(guides, *step.model, scene, frame), call, step, frame.time);
      }
    }
  });
}

}  // namespace rast8::viewer
