// `rast8 view` in the program that has SDL.
#include "app/cli/view.h"
#include "app/viewer/event_loop.h"

namespace rast8::cli {

ExitStatus run_view(const ViewOptions& options) {
  const ShotOptions& shot = options.shot;
  viewer::Viewer state({shot.file, shot.load, options.reference});
  for (const std::string& warning : state.session.scene().warnings) print_warning(warning);

  viewer::Settings& settings = state.session.edit();
  settings.frame = shot_frame(state.session.scene(), shot);
  settings.first_camera = settings.frame.camera;
  settings.size = shot.size;
  if (shot.time) settings.playing = false;

  viewer::EventLoop loop(state);
  while (!state.quit) loop.turn();
  return ExitStatus::kFine;
}

}  // namespace rast8::cli
