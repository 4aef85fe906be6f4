// What the file holds: its frame tree, materials and textures.
#include <fmt/format.h>
#include <rast8/model.h>

#include <algorithm>

#include "app/viewer/panels/panels.h"

namespace rast8::viewer {
namespace {

using debug::counted;
using debug::name_or_number;

constexpr ImGuiTreeNodeFlags kBranch = ImGuiTreeNodeFlags_SpanAvailWidth;
constexpr ImGuiTreeNodeFlags kLeaf = kBranch | ImGuiTreeNodeFlags_Leaf;

// Closed by ImGui::TreePop if it returns true.
bool tree_node(const void* id, ImGuiTreeNodeFlags flags, const std::string& name, ImU32 color) {
  Fonts::current().note(name);
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  const bool open = ImGui::TreeNodeEx(id, flags, "%s", name.c_str());
  ImGui::PopStyleColor();
  return open;
}

void show_mesh(const Model& model, std::size_t index) {
  const ModelMesh& mesh = model.meshes()[index];
  const bool open =
      tree_node(&mesh, kBranch, name_or_number(mesh.name, "mesh", index), ink::kAccent);
  aside(counted(mesh.triangles, "triangle"));
  if (!open) return;
  row_table(std::vector<debug::Row>{{"Format", scene::fvf_name(mesh.fvf)},
                                    {"Vertices", std::to_string(mesh.vertices)},
                                    {"Materials", std::to_string(mesh.materials.size())},
                                    {"Bones", std::to_string(mesh.bones.size())}});
  ImGui::TreePop();
}

// A click on a frame shows its axes in the picture.
void show_frame(Session& session, const Model& model, FrameChoice choice, int depth) {
  constexpr int kOpenDepth = 3;
  const ModelFrame& frame = model.frames()[choice.frame];
  const bool chosen = session.settings().guides.axes == choice;
  ImGuiTreeNodeFlags flags = frame.children.empty() && frame.meshes.empty() ? kLeaf : kBranch;
  flags |= ImGuiTreeNodeFlags_OpenOnArrow | ImGuiTreeNodeFlags_OpenOnDoubleClick;
  if (depth < kOpenDepth) flags |= ImGuiTreeNodeFlags_DefaultOpen;
  if (chosen) flags |= ImGuiTreeNodeFlags_Selected;

  const bool open =
      tree_node(&frame, flags, name_or_number(frame.name, "frame", choice.frame), ink::kText);
  if (ImGui::IsItemClicked() && !ImGui::IsItemToggledOpen()) {
    session.edit().guides.axes = chosen ? std::nullopt : std::optional(choice);
  }
  if (frame.is_bone) aside("bone");
  if (!open) return;
  for (const std::size_t mesh : frame.meshes) show_mesh(model, mesh);
  for (const std::size_t child : frame.children) {
    show_frame(session, model, {choice.model, child}, depth + 1);
  }
  ImGui::TreePop();
}

void show_tree(Session& session, const Model& model, std::size_t model_index) {
  heading(model.frames().empty() ? "Meshes" : "Frames");
  for (const ModelInstance& instance : model.instances()) {
    if (!instance.frame) show_mesh(model, instance.mesh);
  }
  for (std::size_t i = 0; i < model.frames().size(); ++i) {
    if (!model.frames()[i].parent) show_frame(session, model, {model_index, i}, 0);
  }
}

void show_materials(const Model& model) {
  if (!model.materials().empty()) heading("Materials");
  for (std::size_t i = 0; i < model.materials().size(); ++i) {
    const ModelMaterial& material = model.materials()[i];
    const std::vector<debug::Row> rows = debug::describe(material.material);
    const bool open = ImGui::TreeNodeEx(&material, kBranch, "%s", "");
    ImGui::SameLine(ImGui::GetTreeNodeToLabelSpacing());
    swatch(rows.front().color.value_or(0));
    ImGui::SameLine();
    text(name_or_number(material.name, "material", i));
    if (material.texture) aside(model.textures()[*material.texture].name);
    if (!open) continue;
    row_table(rows);
    ImGui::TreePop();
  }
}

void show_texture(Thumbnails& thumbnails, const std::string& name, IDirect3DBaseTexture8* texture) {
  thumbnails.show(texture);
  ImGui::SameLine();
  ImGui::BeginGroup();
  wrapped(name);
  if (texture != nullptr) {
    text(debug::describe(*texture), ink::kFaint);
  } else {
    text("not loaded", ink::kWarning);
  }
  ImGui::EndGroup();
}

void show_model(Session& session, Thumbnails& thumbnails, std::size_t index) {
  const Model& model = *session.scene().models[index].model;
  wrapped(fmt::format("{}: {}, {}, {}", model.format(), counted(model.triangle_count(), "triangle"),
                      counted(model.bone_count(), "bone"),
                      counted(model.animations().size(), "animation")),
          ink::kFaint);
  show_tree(session, model, index);
  show_materials(model);
  if (!model.textures().empty()) heading("Textures");
  for (std::size_t i = 0; i < model.textures().size(); ++i) {
    show_texture(thumbnails, model.textures()[i].name, session.debugger().model_texture(index, i));
  }
}

void show_resources(Session& session, Thumbnails& thumbnails) {
  const scene::Scene& scene = session.scene();
  if (!scene.description.empty()) wrapped(scene.description, ink::kFaint);
  const scene::Target& target = scene.target;
  heading("Target");
  row_table(std::vector<debug::Row>{
      {"Size", fmt::format("{}x{}", target.size.width, target.size.height)},
      {"Colour", scene::format_name(target.format)},
      {"Depth", target.depth == D3DFMT_UNKNOWN ? "none" : scene::format_name(target.depth)}});

  if (!scene.textures.empty()) heading("Textures");
  for (std::size_t i = 0; i < scene.textures.size(); ++i) {
    show_texture(thumbnails, scene.textures[i].name, session.debugger().texture(i));
  }
  if (!scene.lights.empty()) heading("Lights");
  for (const scene::Light& light : scene.lights) {
    swatch(pack_color(light.diffuse.at(session.settings().frame.time)));
    ImGui::SameLine();
    text(light.name);
    aside(scene::name_of(scene::light_types(), light.type));
  }
  for (std::size_t i = 0; i < scene.models.size(); ++i) {
    ImGui::Separator();
    heading("Model " + scene.models[i].name);
    show_model(session, thumbnails, i);
  }
}

void show_messages(const char* title, const std::vector<std::string>& messages) {
  if (!messages.empty()) heading(title);
  for (const std::string& message : messages) wrapped(message, ink::kWarning);
}

}  // namespace

void show_scene_panel(Viewer& viewer, Thumbnails& thumbnails) {
  Session& session = viewer.session;
  heading(session.scene().name);
  if (session.scene().is_model) {
    show_model(session, thumbnails, 0);
  } else {
    show_resources(session, thumbnails);
  }
  show_messages("Warnings", session.scene().warnings);
  show_messages("The device says", session.device_messages());
}

}  // namespace rast8::viewer
