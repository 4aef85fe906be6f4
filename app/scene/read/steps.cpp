// Builds each step from the defaults, its presets and its own keys, and checks it as a whole.
#include <fmt/format.h>
#include <rast8/model.h>

#include <algorithm>
#include <numeric>

#include "app/scene/read/step_keys.h"
#include "base/pixel_format.h"

namespace rast8::scene {
namespace {

// The most that a table's keys can take in a step. Vertices and indices are shared, not copied.
std::uint64_t expanded_bytes(const Node& node) {
  if (node.key == "vertices" || node.key == "indices") return 0;
  constexpr std::uint64_t kBytesPerValue = 64;
  std::uint64_t bytes = kBytesPerValue * (1 + node.text.size() / 2);
  for (const Node& child : node.children) bytes += expanded_bytes(child);
  return bytes;
}

struct Surface {
  Size size;
  D3DFORMAT depth;
};

Surface surface_of(const Scene& scene, const Step& step) {
  if (!step.target) return {scene.target.size, scene.target.depth};
  const Texture& texture = scene.textures[step.target->texture];
  return {{texture.side(0, step.target->level), texture.side(1, step.target->level)},
          texture.depth};
}

ClearCall read_clear(Reader& reader, const Node& node, D3DFORMAT depth_format) {
  const FormatInfo* depth = find_format(depth_format);
  const bool has_stencil = depth && depth->stencil_bits > 0;
  ClearCall clear;
  if (node.kind != NodeKind::kTable || node.find("keys")) {
    clear.color = read_clear_color(reader, node);
    if (depth) clear.z = 1.0F;
    if (has_stencil) clear.stencil = 0;
    return clear;
  }
  node.allow({"color", "z", "stencil", "rects"});
  if (const Node* color = node.find("color")) clear.color = read_clear_color(reader, *color);
  if (const Node* z = node.find("z")) {
    if (!depth) z->fail("the target has no depth buffer");
    clear.z = read_scalar(reader, *z);
  }
  if (const Node* stencil = node.find("stencil")) {
    if (!has_stencil) stencil->fail("the target's depth format has no stencil");
    clear.stencil = word_of(*stencil).integer();
  }
  if (const Node* rects = node.find("rects")) {
    for_each_row(*rects, [&](Row row) {
      require_length(row, {4}, "x1, y1, x2, y2");
      clear.rects.push_back({row[0].signed_integer(), row[1].signed_integer(),
                             row[2].signed_integer(), row[3].signed_integer()});
    });
    if (clear.rects.empty()) rects->fail("it is empty");
  }
  if (!clear.color && !clear.z && !clear.stencil) node.fail("it needs 'color', 'z' or 'stencil'");
  return clear;
}

ModelCall read_model_call(Reader& reader, const StepDraft& draft) {
  ModelCall call{use_model(reader, *draft.model), std::nullopt};
  const Model& model = *reader.scene.models[call.model].model;
  const std::vector<ModelAnimation>& animations = model.animations();
  if (!draft.animation) {
    if (!animations.empty()) call.animation = 0;
  } else if (!is_false(*draft.animation)) {
    const std::string& name = draft.animation->string();
    call.animation = at_line_of(*draft.animation, [&] { return model.find_animation(name); });
  }
  if (call.animation) {
    reader.scene.duration = std::max(reader.scene.duration, animations[*call.animation].seconds);
  }
  return call;
}

// Fills in what a step's state has unless it says otherwise.
void complete_state(const Scene& scene, const Node& table, StepDraft& draft) {
  Step& step = draft.step;
  if ((draft.names_lights ? step.lights.size() : scene.lights.size()) > kLightCount) {
    table.fail("at most eight lights can be on; name them in 'lights'");
  }
  if (!draft.names_lights) {
    step.lights.resize(scene.lights.size());
    std::iota(step.lights.begin(), step.lights.end(), std::size_t{0});
  }
  if (!step.clip_planes.empty()) {
    const DWORD all = (DWORD{1} << step.clip_planes.size()) - 1;
    step.states.try_emplace(D3DRS_CLIPPLANEENABLE, StateValue::constant(all));
  }
  for (const Stage& stage : step.stages) {
    const FormatInfo* format =
        stage.texture ? find_format(scene.textures[*stage.texture].format) : nullptr;
    if (!format || format->kind != FormatKind::kPalette || step.palette) continue;
    if (scene.palettes.empty()) table.fail("its texture needs a palette, from [palettes]");
    step.palette = 0;
  }
  if (const auto& camera = step.camera ? step.camera : scene.camera) {
    if (const char* fault = camera_fault(camera->at(scene.time))) table.fail(fault);
  }
}

void check_kind(const Node& table, StepKind kind) {
  if (kind == kNoKind) table.fail("it needs one of 'clear', 'vertices', 'shape' and 'model'");
  const char* noun = kind == kClearKind   ? "a clear"
                     : kind == kShapeKind ? "a shape"
                     : kind == kModelKind ? "a model"
                                          : "a draw of 'vertices'";
  for (const Node& node : table.entries()) {
    if ((kinds_of_key(node.key) & kind) == 0)
      node.fail(fmt::format("it means nothing to {}", noun));
  }
}

// Makes the step's call, and returns a name for it.
std::string read_call(Reader& reader, const Node& table, StepDraft& draft) {
  Step& step = draft.step;
  if (draft.kind == kClearKind) {
    Step clear;
    clear.name = step.name;
    clear.target = step.target;
    clear.viewport = step.viewport;
    clear.clear = read_clear(reader, *draft.clear, surface_of(reader.scene, step).depth);
    step = std::move(clear);
    return "clear";
  }
  complete_state(reader.scene, table, draft);
  if (draft.kind == kModelKind) {
    step.model = read_model_call(reader, draft);
    reader.count_primitives(table, reader.scene.models[step.model->model].model->triangle_count());
    return draft.model->text;
  }
  if (draft.kind == kRowsKind) draft.geometry.shape = nullptr;
  step.draw = read_draw(reader, table, draft.geometry);
  if (draft.geometry.shape) return draft.geometry.shape->text;
  return fmt::format("{} of {}", name_of(primitive_types(), step.draw->type), step.draw->count);
}

Step finish_step(Reader& reader, const Node& table, StepDraft draft) {
  check_kind(table, draft.kind);
  Step& step = draft.step;
  const Size size = surface_of(reader.scene, step).size;
  const D3DVIEWPORT8 viewport =
      step.viewport.value_or(D3DVIEWPORT8{0, 0, size.width, size.height, 0, 1});
  if (viewport.X + viewport.Width > size.width || viewport.Y + viewport.Height > size.height) {
    table.fail(
        fmt::format("its viewport reaches outside the {}x{} target", size.width, size.height));
  }
  std::string name = read_call(reader, table, draft);
  if (step.name.empty()) step.name = std::move(name);
  step.line = table.line;

  // A clear does not take the assertions that the defaults give to draws.
  if (draft.expect && (!step.clear || table.find("expect"))) {
    if (step.target) draft.expect->fail("only the back buffer's pixels can be asserted");
    const auto offset = draft.kind == kRowsKind ? draft.geometry.offset : std::array<float, 2>{};
    add_step_expectations(reader, *draft.expect, viewport, offset, draft.tolerance);
  }
  return std::move(step);
}

StepDraft read_shared_keys(Reader& reader, const Node& table) {
  for (const char* key : {"use", "clear"}) {
    if (const Node* node = table.find(key)) node->fail("only a step can have this key");
  }
  StepDraft draft;
  apply_keys(reader, table, draft);
  return draft;
}

}  // namespace

void read_steps(Reader& reader, const Node& root) {
  const Node none;
  const Node& defaults_table = root.find("defaults") ? root.get("defaults") : none;
  const StepDraft defaults = read_shared_keys(reader, defaults_table);
  const std::uint64_t step_bytes = sizeof(Step) + expanded_bytes(defaults_table) +
                                   expanded_bytes(root.find("camera") ? root.get("camera") : none);

  const std::vector<Node>& presets = (root.find("presets") ? root.get("presets") : none).entries();
  NameIndex preset_names("preset");
  std::vector<std::uint64_t> preset_bytes;
  for (const Node& preset : presets) {
    read_shared_keys(reader, preset);  // Finds its mistakes even if no step uses it.
    preset_names.add(preset.key, preset_bytes.size());
    preset_bytes.push_back(expanded_bytes(preset));
  }

  const auto for_each_preset = [&](const Node& table, auto visit) {
    if (const Node* use = table.find("use")) {
      for (const Node& name : one_or_many(*use)) visit(preset_names.find(name));
    }
  };
  if (!root.find("step")) root.fail("the scene has no [[step]]");
  const std::vector<Node>& tables = root.get("step").elements();
  for (const Node& table : tables) {  // First, so that a refusal is quick.
    reader.charge(table, step_bytes);
    for_each_preset(table, [&](std::size_t index) { reader.charge(table, preset_bytes[index]); });
  }
  for (const Node& table : tables) {
    StepDraft draft = defaults;
    for_each_preset(table, [&](std::size_t index) { apply_keys(reader, presets[index], draft); });
    apply_keys(reader, table, draft);
    reader.scene.steps.push_back(finish_step(reader, table, std::move(draft)));
  }
}

}  // namespace rast8::scene
