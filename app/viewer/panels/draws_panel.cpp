// The frame's calls, and the state in force for the one that it stops at.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/viewer/panels/panels.h"

namespace rast8::viewer {
namespace {

void step_buttons(Viewer& viewer) {
  if (ImGui::ArrowButton("earlier", ImGuiDir_Up)) viewer.step_calls(-1);
  hint("Previous draw (Page Up)");
  ImGui::SameLine(0, em(0.13F));
  if (ImGui::ArrowButton("later", ImGuiDir_Down)) viewer.step_calls(1);
  hint("Next draw (Page Down)");
  ImGui::SameLine();
  if (option_button("Whole frame", !viewer.session.settings().last_call)) {
    viewer.stop_at_call(std::nullopt);
  }
  const debug::Debugger& debugger = viewer.session.debugger();
  aside(fmt::format("{} of {}", debugger.played_calls().size(),
                    debug::counted(debugger.calls().size(), "call")));
}

void call_line(Viewer& viewer, std::size_t index) {
  const debug::Debugger& debugger = viewer.session.debugger();
  const debug::Call& call = debugger.calls()[index];
  if (list_line(index, viewer.session.settings().last_call == index)) viewer.stop_at_call(index);
  text(fmt::format("{:>3}", index), ink::kFaint, Face::kMono);
  ImGui::SameLine();
  text(debugger.name_of(call), index < debugger.played_calls().size() ? ink::kText : ink::kFaint);
  if (call.drawing.type) {
    aside(debug::counted(call.drawing.primitives, debug::primitive_noun(call.drawing)));
  }
}

void show_state(Session& session, Thumbnails& thumbnails, bool all_states) {
  const debug::DeviceState* defaults = all_states ? nullptr : &session.debugger().default_state();
  for (const debug::StateGroup& group : debug::describe(session.state(), defaults)) {
    heading(group.title);
    if (group.rows.empty()) text("All at their defaults", ink::kFaint);
    if (group.texture != nullptr) thumbnails.show(group.texture);
    row_table(group.rows);
  }
}

}  // namespace

void DrawsPanel::show_calls(Viewer& viewer) {
  constexpr std::size_t kMostLines = 9;
  const debug::Debugger& debugger = viewer.session.debugger();
  const float line = ImGui::GetTextLineHeightWithSpacing();
  const float height = line * static_cast<float>(std::min(debugger.calls().size(), kMostLines));
  ImGui::PushStyleColor(ImGuiCol_ChildBg, ink::kBar);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.4F), em(0.4F)});
  ImGui::BeginChild("calls", {0, height + em(0.5F)}, true);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();

  const std::size_t played = debugger.played_calls().size();
  const float top = line * (static_cast<float>(played) - 1);
  if (std::exchange(scrolled_to_, played) != played) {
    ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), top + line - height, top));
  }
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(debugger.calls().size()), line);
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
      call_line(viewer, static_cast<std::size_t>(i));
    }
  }
  ImGui::EndChild();
}

void DrawsPanel::show(Viewer& viewer, Thumbnails& thumbnails) {
  Session& session = viewer.session;
  const debug::Debugger& debugger = session.debugger();
  if (debugger.calls().empty()) return text("The frame has no clears or draws.", ink::kFaint);
  step_buttons(viewer);
  show_calls(viewer);

  const debug::Call& call = debugger.played_calls().back();
  const scene::Step& step = session.scene().steps[call.step];
  ImGui::Checkbox("Default states too", &all_states_);
  if (step.line != 0) aside(fmt::format("line {}", step.line));
  if (step.target) {
    wrapped("Draws on the texture " + session.scene().textures[step.target->texture].name,
            ink::kAccent);
  }
  ImGui::Separator();
  ImGui::BeginChild("state");
  if (step.clear) {
    wrapped("A clear depends on no state but the viewport.", ink::kFaint);
  } else {
    show_state(session, thumbnails, all_states_);
  }
  ImGui::EndChild();
}

}  // namespace rast8::viewer
