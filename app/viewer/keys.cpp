// The keys. Where F3D has the same function, it has the same key.
#include "app/viewer/keys.h"

namespace rast8::viewer {
namespace {

template <auto kAction, auto... kArguments>
void act(Viewer& viewer) {
  (viewer.*kAction)(kArguments...);
}

template <bool Viewer::* kFlag>
void flip(Viewer& viewer) {
  viewer.*kFlag = !(viewer.*kFlag);
}

template <bool Guides::* kGuide>
void flip_guide(Viewer& viewer) {
  Guides& guides = viewer.session.edit().guides;
  guides.*kGuide = !(guides.*kGuide);
}

template <int kUp>
void quarter_turn(Viewer& viewer) {
  viewer.orbit(0, kUp * scene::kPi / 2);
}

template <int kClockwise>
void quarter_roll(Viewer& viewer) {
  viewer.roll(kClockwise * scene::kPi / 2);
}

void toggle_flat(Viewer& viewer) { viewer.set_flat(!viewer.flat); }
void fit_picture(Viewer& viewer) { viewer.magnifier.fit(); }
void reload(Viewer& viewer) { viewer.session.reload(); }
void release_switches(Viewer& viewer) { viewer.session.edit().frame.overrides = {}; }
void stop_at_first_call(Viewer& viewer) { viewer.stop_at_call(0); }
void play_whole_frame(Viewer& viewer) { viewer.stop_at_call(std::nullopt); }
void forget_pixel(Viewer& viewer) { viewer.session.edit().pixel.reset(); }

// About the chosen pixel, if there is one.
template <int kSteps>
void magnify_by(Viewer& viewer) {
  viewer.magnify(kSteps, viewer.magnifier.middle());
  if (const auto pixel = viewer.session.settings().pixel) viewer.magnifier.centre_on(*pixel);
}

void close_help_or_quit(Viewer& viewer) {
  viewer.quit = !viewer.show_help;
  viewer.show_help = false;
}

HelpSection mouse_section() {
  return {"Mouse",
          {{"Drag", "Orbit"},
           {"Middle or Shift+drag", "Pan"},
           {"Ctrl+drag", "Roll"},
           {"Middle click", "Centre on that point"},
           {"Wheel, right drag", "Zoom"},
           {"Ctrl+wheel", "Magnify the pixels"},
           {"Click", "Explain a pixel"},
           {"Drop a file", "Open a scene, model or reference"}}};
}

HelpSection camera_section() {
  return {"Camera",
          {{"Enter", "Reset", {{SDLK_RETURN, act<&Viewer::reset_view>}}},
           {"1  3  7  9",
            "Front, right, top, isometric",
            {{SDLK_1, act<&Viewer::look_from, FixedView::kFront>},
             {SDLK_3, act<&Viewer::look_from, FixedView::kRight>},
             {SDLK_7, act<&Viewer::look_from, FixedView::kTop>},
             {SDLK_9, act<&Viewer::look_from, FixedView::kIsometric>}}},
           {"2  8", "Turn down, up", {{SDLK_2, quarter_turn<-1>}, {SDLK_8, quarter_turn<1>}}},
           {"4  6", "Roll left, right", {{SDLK_4, quarter_roll<-1>}, {SDLK_6, quarter_roll<1>}}},
           {"5", "Perspective or orthographic", {{SDLK_5, act<&Viewer::toggle_projection>}}},
           {"K", "Move the camera or the picture", {{SDLK_k, toggle_flat}}},
           {"+  -  0",
            "Magnify, shrink, fit",
            {{SDLK_PLUS, magnify_by<1>}, {SDLK_MINUS, magnify_by<-1>}, {SDLK_0, fit_picture}}}}};
}

HelpSection program_section() {
  return {
      "Files and window",
      {{"Left  Right",
        "Previous or next file",
        {{SDLK_LEFT, act<&Viewer::open_neighbour, Direction::kPrevious>},
         {SDLK_RIGHT, act<&Viewer::open_neighbour, Direction::kNext>}}},
       {"Up", "Reload", {{SDLK_UP, reload}}},
       {"F12", "Save a screenshot", {{SDLK_F12, act<&Viewer::save_screenshot>}}},
       {"Tab", "Panels", {{SDLK_TAB, flip<&Viewer::show_panels>}}},
       {"Z", "Frame time and triangles", {{SDLK_z, flip<&Viewer::show_timing>}}},
       {"H  F1",
        "This help",
        {{SDLK_h, flip<&Viewer::show_help>}, {SDLK_F1, flip<&Viewer::show_help>}}},
       {"Esc  Ctrl+Q",
        "Quit",
        {{SDLK_ESCAPE, close_help_or_quit}, {SDLK_q, flip<&Viewer::quit>, Modifier::kControl}}}}};
}

HelpSection model_section() {
  return {"Model",
          {{"Space", "Play or pause", {{SDLK_SPACE, act<&Viewer::toggle_playing>}}},
           {"W", "Next animation", {{SDLK_w, act<&Viewer::next_animation>}}},
           {"E", "Wireframe", {{SDLK_e, act<&Viewer::toggle, SwitchId::kFill>}}},
           {"Ctrl+N", "Normals", {{SDLK_n, flip_guide<&Guides::normals>, Modifier::kControl}}},
           {"Shift+A", "Bones", {{SDLK_a, flip_guide<&Guides::bones>, Modifier::kShift}}},
           {"B", "Bounds", {{SDLK_b, flip_guide<&Guides::bounds>}}}}};
}

HelpSection switch_section() {
  return {"Switches",
          {{"T", "Nearest or linear", {{SDLK_t, act<&Viewer::toggle, SwitchId::kFilter>}}},
           {"L", "Lighting", {{SDLK_l, act<&Viewer::toggle, SwitchId::kLighting>}}},
           {"G", "Flat or Gouraud", {{SDLK_g, act<&Viewer::toggle, SwitchId::kShading>}}},
           {"C", "Culling", {{SDLK_c, act<&Viewer::toggle, SwitchId::kCulling>}}},
           {"Shift+Z",
            "Z-buffer",
            {{SDLK_z, act<&Viewer::toggle, SwitchId::kZBuffer>, Modifier::kShift}}},
           {"Backspace", "All as in the scene", {{SDLK_BACKSPACE, release_switches}}}}};
}

HelpSection debugger_section() {
  return {
      "Debugger",
      {{"PgUp  PgDn",
        "Previous or next draw",
        {{SDLK_PAGEUP, act<&Viewer::step_calls, -1>},
         {SDLK_PAGEDOWN, act<&Viewer::step_calls, 1>}}},
       {"Home  End",
        "First call, whole frame",
        {{SDLK_HOME, stop_at_first_call}, {SDLK_END, play_whole_frame}}},
       {"V", "Depth, stencil, alpha, overdraw", {{SDLK_v, act<&Viewer::next_channel>}}},
       {"F",
        "Flip to the reference",
        {{SDLK_f, act<&Viewer::toggle_channel, Channel::kReference>}}},
       {"D", "Difference from it", {{SDLK_d, act<&Viewer::toggle_channel, Channel::kDifference>}}},
       {"Delete", "Forget the pixel", {{SDLK_DELETE, forget_pixel}}}}};
}

// The keypad counts as the main keys, and so does a digit row that needs Shift for its digits. On a
// keyboard with no Latin letters, a letter key counts as the one in its place on a US keyboard.
SDL_Keycode plain_key(const SDL_Keysym& key) {
  for (const SDL_Scancode one : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
    const int index = key.scancode - one;
    if (index >= 0 && index < 10) return SDLK_0 + (index + 1) % 10;
  }
  if (key.sym > SDLK_DELETE && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
    return SDLK_a + (key.scancode - SDL_SCANCODE_A);
  }
  switch (key.sym) {
    case SDLK_KP_ENTER: return SDLK_RETURN;
    case SDLK_KP_MINUS: return SDLK_MINUS;
    case SDLK_KP_PLUS:
    case SDLK_EQUALS: return SDLK_PLUS;
    default: return key.sym;
  }
}

// Shift tells letters apart; with other keys it is how some keyboards type them.
Modifier modifier_of(const SDL_Keysym& key) {
  if ((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) return Modifier::kControl;
  const bool is_letter = plain_key(key) >= SDLK_a && plain_key(key) <= SDLK_z;
  return is_letter && (key.mod & KMOD_SHIFT) != 0 ? Modifier::kShift : Modifier::kNone;
}

}  // namespace

std::span<const HelpSection> help_sections() {
  static const HelpSection sections[] = {mouse_section(), camera_section(), program_section(),
                                         model_section(), switch_section(), debugger_section()};
  return sections;
}

void press(Viewer& viewer, const SDL_KeyboardEvent& event) {
  const SDL_Keysym& key = event.keysym;
  if (event.repeat != 0 && key.sym != SDLK_PAGEUP && key.sym != SDLK_PAGEDOWN) return;
  if ((key.mod & KMOD_LALT) != 0) return;  // Those are the desktop's.
  for (const HelpSection& section : help_sections()) {
    for (const HelpLine& line : section.lines) {
      for (const Binding& binding : line.bindings) {
        if (binding.key == plain_key(key) && binding.modifier == modifier_of(key)) {
          return binding.run(viewer);
        }
      }
    }
  }
}

}  // namespace rast8::viewer
