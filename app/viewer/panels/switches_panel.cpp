// The camera, the guides, and the states that are forced on every draw.
#include <fmt/format.h>

#include <algorithm>

#include "app/viewer/panels/panels.h"

namespace rast8::viewer {
namespace {

constexpr const char* kUnforced = "Scene";

// Starts a line with a label, and returns the width that is left for its controls.
float labelled_line(std::string_view label) {
  ImGui::AlignTextToFramePadding();
  text(label, ink::kFaint);
  ImGui::SameLine(em(5.2F));
  return ImGui::GetContentRegionAvail().x;
}

void camera_controls(Viewer& viewer) {
  const std::optional<scene::Camera> camera = viewer.session.camera();
  if (!camera) return;
  heading("Camera");
  constexpr std::array kViews{"Front", "Right", "Top", "Iso", "Reset"};
  if (const auto view = option_strip(kViews, kViews.size(), labelled_line("View"))) {
    if (*view + 1 == kViews.size()) return viewer.reset_view();
    viewer.look_from(static_cast<FixedView>(*view));
  }
  const std::size_t projection = camera->orthographic ? 1 : 0;
  const auto clicked = option_strip(std::array{"Perspective", "Orthographic"}, projection,
                                    labelled_line("Projection"));
  if (clicked && *clicked != projection) viewer.toggle_projection();

  Session& session = viewer.session;
  if (session.has_reference()) return;
  if (const auto size = option_strip(std::array{"Follows the window", "The scene's"},
                                     session.settings().size ? 1 : 0, labelled_line("Size"))) {
    session.edit().size = *size == 1 ? std::optional(session.scene().target.size) : std::nullopt;
  }
}

void guide_controls(Session& session) {
  heading("Guides");
  Guides guides = session.settings().guides;
  bool changed = ImGui::Checkbox("Normals", &guides.normals);
  ImGui::SameLine(0, em(1.2F));
  changed |= ImGui::Checkbox("Bones", &guides.bones);
  ImGui::SameLine(0, em(1.2F));
  changed |= ImGui::Checkbox("Bounds", &guides.bounds);
  if (changed) session.edit().guides = guides;
}

void switch_control(Session& session, const Switch& control) {
  const std::optional<DWORD> forced = control.forced(session.settings().frame.overrides);
  std::vector<const char*> labels{kUnforced};
  std::size_t current = 0;
  for (const scene::Name& choice : control.choices) {
    if (forced == choice.value) current = labels.size();
    labels.push_back(choice.text.data());
  }
  ImGui::PushID(control.label);
  if (const auto clicked = option_strip(labels, current, labelled_line(control.label))) {
    control.force(
        session.edit().frame.overrides,
        *clicked == 0 ? std::nullopt : std::optional(control.choices[*clicked - 1].value));
  }
  ImGui::PopID();
}

// Shows the current draw's operation, faintly unless it is forced.
void operation_menu(Session& session, DWORD stage, D3DTEXTURESTAGESTATETYPE type, float width) {
  const scene::Names operations = scene::find_state(scene::stage_states(), type)->values;
  const bool forced = session.settings().frame.overrides.stage_states.contains({stage, type});
  const DWORD current = session.state().stages[stage].states.at(type);

  ImGui::SetNextItemWidth(width);
  ImGui::PushStyleColor(ImGuiCol_Text, forced ? ink::kText : ink::kFaint);
  ImGui::PushStyleColor(ImGuiCol_FrameBg, forced ? ink::kChosen : ink::kControl);
  const bool open =
      ImGui::BeginCombo(fmt::format("##{} {}", stage, DWORD{type}).c_str(),
                        scene::name_of(operations, current).c_str(), ImGuiComboFlags_HeightLarge);
  ImGui::PopStyleColor(2);
  if (!open) return;
  if (ImGui::Selectable("As in the scene", !forced)) {
    session.edit().frame.overrides.stage_states.erase({stage, type});
  }
  for (const scene::Name& operation : operations) {
    if (list_line(operation.value, forced && operation.value == current)) {
      session.edit().frame.overrides.stage_states[{stage, type}] = operation.value;
    }
    text(operation.text);
  }
  ImGui::EndCombo();
}

void stage_controls(Session& session) {
  heading("Stage operations");
  aside("colour, alpha");
  for (DWORD stage = 0; stage < scene::kStageCount; ++stage) {
    const float gap = em(0.13F);
    const float width = std::floor((labelled_line(fmt::format("Stage {}", stage)) - gap) / 2);
    operation_menu(session, stage, D3DTSS_COLOROP, width);
    ImGui::SameLine(0, gap);
    operation_menu(session, stage, D3DTSS_ALPHAOP, width);
  }
}

}  // namespace

void show_switches_panel(Viewer& viewer) {
  Session& session = viewer.session;
  camera_controls(viewer);
  guide_controls(session);
  heading("States of every draw");
  for (const Switch& control : switches()) switch_control(session, control);
  stage_controls(session);
}

}  // namespace rast8::viewer
