// The keys of a step: one table for ours, and Direct3D's own names for states and matrices.
#include "app/scene/read/step_keys.h"

#include <algorithm>
#include <charconv>

namespace rast8::scene {
namespace {

constexpr unsigned kDrawKinds = kRowsKind | kShapeKind;
constexpr unsigned kStateKinds = kDrawKinds | kModelKind;
constexpr unsigned kAllKinds = kStateKinds | kClearKind;
constexpr DWORD kMaxSegments = 1024;
constexpr DWORD kWorldMatrixCount = 256;

// In TOML, a key of the top level that is written below a [[step]] lands in that step.
[[noreturn]] void fail_top_level_key(const Node& node) {
  node.fail("this sets up the whole scene, so it goes above the first [table] or [[step]]");
}

// One key of a table, on its way into a draft.
struct Entry {
  Reader& reader;
  const Node& node;
  StepDraft& draft;
  Step& step = draft.step;
  GeometryKeys& geometry = draft.geometry;

  Word word() const { return word_of(node); }
};

void apply_target(const Entry& entry) {
  const Node& node = entry.node;
  const bool is_table = node.kind == NodeKind::kTable;
  if (is_table && (node.find("size") || node.find("format"))) fail_top_level_key(node);
  if (is_table) node.allow({"texture", "face", "level"});
  TextureTarget target{entry.reader.textures.find(is_table ? node.get("texture") : node)};
  const Texture& texture = entry.reader.scene.textures[target.texture];
  if (!texture.render_target)
    node.fail(in_quotes(texture.name) + " needs usage = \"RENDERTARGET\"");
  const Node* face = is_table ? node.find("face") : nullptr;
  if ((face != nullptr) != (texture.faces() > 1))
    node.fail("a cube, and only a cube, needs a 'face'");
  if (face) target.face = word_of(*face).name(cube_faces());
  if (const Node* level = is_table ? node.find("level") : nullptr) {
    target.level = word_of(*level).integer(0, texture.levels - 1);
  }
  entry.step.target = target;
}

void apply_viewport(const Entry& entry) {
  const std::vector<Word> words = words_of(entry.node);
  require_length(words, {4, 6}, "[x, y, width, height], and perhaps min_z and max_z");
  const bool has_depth = words.size() == 6;
  entry.step.viewport = {words[0].integer(0, kMaxSide),   words[1].integer(0, kMaxSide),
                         words[2].integer(1, kMaxSide),   words[3].integer(1, kMaxSide),
                         has_depth ? words[4].real() : 0, has_depth ? words[5].real() : 1};
}

void apply_offset(const Entry& entry) {
  const std::vector<Word> words = words_of(entry.node);
  require_length(words, {2}, "[x, y]");
  entry.geometry.offset = {words[0].real(), words[1].real()};
}

void apply_camera(const Entry& entry) {
  std::optional<CameraTrack>& camera = entry.step.camera;
  if (!camera) camera = entry.reader.scene.camera.value_or(CameraTrack{});
  read_camera(entry.reader, entry.node, *camera);
}

void apply_material(const Entry& entry) {
  std::optional<Material>& material = entry.step.material;
  // Not Material{}: GCC 12 destroys its members twice if one of them runs out of memory.
  if (!material) material.emplace();
  read_material(entry.reader, entry.node, *material);
}

void apply_lights(const Entry& entry) {
  if (entry.node.kind == NodeKind::kTable) fail_top_level_key(entry.node);
  entry.draft.names_lights = true;
  entry.step.lights.clear();
  for (const Node& name : one_or_many(entry.node)) {
    entry.step.lights.push_back(entry.reader.lights.find(name));
  }
}

void apply_clip_planes(const Entry& entry) {
  if (entry.node.elements().size() > kClipPlaneCount) entry.node.fail("there are only six planes");
  entry.step.clip_planes.clear();
  for (const Node& plane : entry.node.elements()) {
    entry.step.clip_planes.push_back(read_plane(entry.reader, plane));
  }
}

struct StepKey {
  std::string_view name;
  unsigned kinds;
  void (*apply)(const Entry&);
  StepKind decides = kNoKind;
};

using E = const Entry&;
constexpr StepKey kStepKeys[] = {
    {"name", kAllKinds, [](E e) { e.step.name = e.node.string(); }},
    {"use", kAllKinds, [](E) {}},  // The presets are already in the draft.
    {"target", kAllKinds, apply_target},
    {"viewport", kAllKinds, apply_viewport},
    {"expect", kAllKinds, [](E e) { e.draft.expect = &e.node; }},
    {"tolerance", kAllKinds, [](E e) { e.draft.tolerance = e.word().integer(0, kMaxTolerance); }},
    {"clear", kClearKind, [](E e) { e.draft.clear = &e.node; }, kClearKind},
    {"draw", kRowsKind,
     [](E e) {
       e.geometry.type = static_cast<D3DPRIMITIVETYPE>(e.word().name(primitive_types()));
     }},
    {"fvf", kRowsKind, [](E e) { e.geometry.fvf = read_fvf(e.node); }},
    {"vertices", kRowsKind, [](E e) { e.geometry.vertices = &e.node; }, kRowsKind},
    {"tween", kRowsKind, [](E e) { e.geometry.tween = e.word().boolean(); }},
    {"indices", kRowsKind, [](E e) { e.geometry.indices = &e.node; }},
    {"base_vertex", kRowsKind, [](E e) { e.geometry.base_vertex = e.word().integer(); }},
    {"offset", kRowsKind, apply_offset},
    {"start", kDrawKinds, [](E e) { e.geometry.start = e.word().integer(); }},
    {"count", kDrawKinds, [](E e) { e.geometry.count = e.word().integer(1); }},
    {"shape", kShapeKind, [](E e) { e.geometry.shape = &e.node; }, kShapeKind},
    {"segments", kShapeKind, [](E e) { e.geometry.segments = e.word().integer(1, kMaxSegments); }},
    {"model", kModelKind, [](E e) { e.draft.model = &e.node; }, kModelKind},
    {"animation", kModelKind, [](E e) { e.draft.animation = &e.node; }},
    {"camera", kStateKinds, apply_camera},
    {"material", kStateKinds, apply_material},
    {"lights", kStateKinds, apply_lights},
    {"clip_planes", kStateKinds, apply_clip_planes},
    {"palette", kStateKinds, [](E e) { e.step.palette = e.reader.palettes.find(e.node); }}};

const StepKey* find_key(std::string_view name) {
  const auto* found = std::find_if(std::begin(kStepKeys), std::end(kStepKeys),
                                   [name](const StepKey& key) { return key.name == name; });
  return found == std::end(kStepKeys) ? nullptr : found;
}

// The number in a key such as "stage3", if it is below `count`.
std::optional<DWORD> numbered(std::string_view key, std::string_view stem, DWORD count) {
  if (!key.starts_with(stem)) return std::nullopt;
  key.remove_prefix(stem.size());
  DWORD number = count;
  std::from_chars(key.data(), key.data() + key.size(), number);
  return number < count && key == std::to_string(number) ? std::optional(number) : std::nullopt;
}

std::optional<DWORD> transform_named(std::string_view key) {
  if (key == "WORLD") return D3DTS_WORLD;
  if (key == "VIEW") return D3DTS_VIEW;
  if (key == "PROJECTION") return D3DTS_PROJECTION;
  if (const auto index = numbered(key, "WORLD", kWorldMatrixCount))
    return D3DTS_WORLDMATRIX(*index);
  if (const auto stage = numbered(key, "TEXTURE", kStageCount)) return D3DTS_TEXTURE0 + *stage;
  return std::nullopt;
}

[[noreturn]] void fail_stage_key(const Node& node) {
  if (find_state(render_states(), node.key))
    node.fail("a render state goes outside the stage's table");
  std::vector<std::string_view> known{"texture"};
  for (const StateInfo& state : stage_states()) known.push_back(state.name);
  throw LineError(node.line, unknown_name("stage state", node.key, known));
}

void apply_stage(Reader& reader, const Node& table, Stage& stage) {
  for (const Node& node : table.entries()) {
    if (node.key == "texture") {
      stage.texture = is_false(node) ? std::nullopt : std::optional(use_texture(reader, node));
    } else if (const StateInfo* state = find_state(stage_states(), node.key)) {
      stage.states[state->id] = read_state(reader, node, *state);
    } else {
      fail_stage_key(node);
    }
  }
}

[[noreturn]] void fail_step_key(const Node& node) {
  if (node.key == "texture" || find_state(stage_states(), node.key)) {
    node.fail("it belongs to a stage; write stage0." + node.key);
  }
  for (const char* key : {"description", "time", "textures", "palettes", "models", "presets"}) {
    if (node.key == key) fail_top_level_key(node);
  }
  std::vector<std::string> numbered_keys;
  for (DWORD i = 0; i < kStageCount; ++i) {
    for (const char* stem : {"stage", "TEXTURE", "WORLD"})
      numbered_keys.push_back(stem + std::to_string(i));
  }
  std::vector<std::string_view> known{"WORLD", "VIEW", "PROJECTION"};
  for (const StepKey& key : kStepKeys) known.push_back(key.name);
  for (const StateInfo& state : render_states()) known.push_back(state.name);
  known.insert(known.end(), numbered_keys.begin(), numbered_keys.end());
  throw LineError(node.line, unknown_name("key", node.key, known));
}

}  // namespace

void apply_keys(Reader& reader, const Node& table, StepDraft& draft) {
  const Node* decider = nullptr;
  for (const Node& node : table.entries()) {
    if (const StepKey* key = find_key(node.key)) {
      key->apply({reader, node, draft});
      if (key->decides == kNoKind) continue;
      if (decider) node.fail("a step cannot have both this and " + in_quotes(decider->key));
      decider = &node;
      draft.kind = key->decides;
    } else if (const StateInfo* state = find_state(render_states(), node.key)) {
      draft.step.states[state->id] = read_state(reader, node, *state);
    } else if (const auto stage = numbered(node.key, "stage", kStageCount)) {
      apply_stage(reader, node, draft.step.stages[*stage]);
    } else if (const auto transform = transform_named(node.key)) {
      draft.step.transforms[*transform] = read_transform(reader, node);
    } else {
      fail_step_key(node);
    }
  }
}

unsigned kinds_of_key(std::string_view key) {
  const StepKey* found = find_key(key);
  return found ? found->kinds : kStateKinds;
}

}  // namespace rast8::scene
