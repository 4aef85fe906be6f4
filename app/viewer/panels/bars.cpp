// The toolbar, the timeline and the status line.
#include <fmt/format.h>
#include <rast8/model.h>

#include <algorithm>

#include "app/viewer/panels/panels.h"

namespace rast8::viewer {
namespace {

std::string animation_name(const Model& model, std::size_t index) {
  if (index == model.animations().size()) return "Rest pose";
  return debug::name_or_number(model.animations()[index].name, "animation", index);
}

void animation_menu(Viewer& viewer, const Model& model) {
  const std::size_t current = viewer.session.animation().value_or(model.animations().size());
  const std::string name = animation_name(model, current);
  Fonts::current().note(name);
  ImGui::SetNextItemWidth(em(10));
  if (!ImGui::BeginCombo("##animation", name.c_str())) return;
  for (std::size_t i = 0; i <= model.animations().size(); ++i) {
    if (list_line(i, i == current)) viewer.choose_animation(i);
    text(animation_name(model, i));
  }
  ImGui::EndCombo();
}

void speed_menu(Viewer& viewer, float width) {
  const auto label = [](float speed) { return fmt::format("{:g}×", speed); };
  ImGui::SetNextItemWidth(width);
  if (!ImGui::BeginCombo("##speed", label(viewer.speed).c_str())) return hint("Speed");
  for (const float speed : {0.1F, 0.25F, 0.5F, 1.0F, 2.0F, 4.0F}) {
    if (ImGui::Selectable(label(speed).c_str(), speed == viewer.speed)) viewer.speed = speed;
  }
  ImGui::EndCombo();
}

const Model* animated_model(const Session& session) {
  const Model* model = session.only_model();
  return model != nullptr && !model->animations().empty() ? model : nullptr;
}

}  // namespace

void show_toolbar(Viewer& viewer) {
  if (ImGui::ArrowButton("previous", ImGuiDir_Left)) viewer.open_neighbour(Direction::kPrevious);
  hint("Previous file (Left)");
  ImGui::SameLine(0, em(0.13F));
  if (ImGui::ArrowButton("next", ImGuiDir_Right)) viewer.open_neighbour(Direction::kNext);
  hint("Next file (Right)");

  ImGui::SameLine(0, em(1));
  const std::size_t count = viewer.has_channel(Channel::kReference)
                                ? kChannelNames.size()
                                : static_cast<std::size_t>(Channel::kReference);
  const auto current = static_cast<std::size_t>(viewer.session.settings().channel);
  if (const auto clicked = option_strip(std::span(kChannelNames).first(count), current)) {
    viewer.session.edit().channel = static_cast<Channel>(*clicked);
  }

  ImGui::SameLine(0, em(1));
  ImGui::BeginDisabled(!viewer.session.scene().camera);
  ImGui::BeginGroup();
  if (const auto clicked = option_strip(std::array{"3D", "2D"}, viewer.moves_picture() ? 1 : 0)) {
    viewer.set_flat(*clicked == 1);
  }
  ImGui::EndGroup();
  ImGui::EndDisabled();
  hint("Whether the mouse moves the camera or magnifies the picture (K)");

  ImGui::SameLine(0, em(1));
  if (ImGui::Button("Screenshot")) viewer.save_screenshot();
  hint("Save the picture in the current folder (F12)");
  ImGui::SameLine();
  if (option_button("Help", viewer.show_help)) viewer.show_help = !viewer.show_help;
  aside(viewer.title());
}

bool has_timeline(const Session& session) {
  return session.scene().animated() || animated_model(session) != nullptr;
}

void show_timeline(Viewer& viewer) {
  Session& session = viewer.session;
  if (ImGui::Button(session.settings().playing ? "Pause###play" : "Play###play", {em(4), 0})) {
    viewer.toggle_playing();
  }
  if (const Model* model = animated_model(session)) {
    ImGui::SameLine();
    animation_menu(viewer, *model);
  }

  const float speed_width = em(5);
  const double start = 0;
  const double end = session.duration();
  double time = session.settings().frame.time;
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-speed_width - ImGui::GetStyle().ItemSpacing.x);
  const std::string format = session.pace() == 1 ? fmt::format("%.2f of {:.2f} s", end)
                                                 : fmt::format("%.4f of {:.4f} s, slowed {:.0f}×",
                                                               end, 1 / session.pace());
  if (ImGui::SliderScalar("##time", ImGuiDataType_Double, &time, &start, &end, format.c_str(),
                          ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
    session.edit().frame.time = time;
    session.edit().playing = false;
  }
  ImGui::SameLine();
  speed_menu(viewer, speed_width);
}

void show_status(const Viewer& viewer, std::optional<debug::Pixel> hovered) {
  const Session& session = viewer.session;
  const ChannelView& view = session.view();
  if (viewer.notice && !viewer.notice->failure) {
    text(viewer.notice->text, ink::kAccent);
  } else if (hovered) {
    swatch(view.picture.at(hovered->x, hovered->y));
    ImGui::SameLine();
    text(fmt::format("{},{}  {}", hovered->x, hovered->y, view.value_at(*hovered)), ink::kText,
         Face::kMono);
  } else {
    text("Click a pixel to see why it has its colour. H lists the keys.", ink::kFaint);
  }

  std::string figures = fmt::format("{}x{} at {:.0f}%", view.picture.width, view.picture.height,
                                    viewer.magnifier.scale() * 100);
  if (viewer.show_timing) {
    figures += fmt::format("   ·   {}   ·   {:.1f} ms",
                           debug::counted(session.debugger().triangles(), "triangle"),
                           session.frame_seconds() * 1000);
  }
  aside(figures);
}

}  // namespace rast8::viewer
