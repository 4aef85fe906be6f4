// Every question is answered by playing the frame through the real device, with a filter on its
// calls.
#include "app/debug/debugger.h"

#include <fmt/format.h>
#include <rast8/model.h>
#include <rast8/testing/device.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "app/studio/studio.h"
#include "formats/model/text.h"

namespace rast8::debug {
namespace {

template <class Function>
class AtExit {
 public:
  explicit AtExit(Function function) : function_(std::move(function)) {}
  AtExit(const AtExit&) = delete;
  ~AtExit() { function_(); }

 private:
  Function function_;
};

bool draws_triangles(const DrawingCall& drawing) { return drawing.type >= D3DPT_TRIANGLELIST; }

std::string part_name(const Model& model, std::size_t index) {
  const ModelPart& part = model.parts()[index];
  const ModelInstance& instance = model.instances()[part.instance];
  std::string name = model.meshes()[instance.mesh].name;
  if (name.empty() && instance.frame) name = model.frames()[*instance.frame].name;
  name = name_or_number(name, "mesh", instance.mesh);
  if (!part.material) return name;
  return name + ", " +
         name_or_number(model.materials()[*part.material].name, "material", *part.material);
}

}  // namespace

Debugger::Debugger(const scene::Scene& scene, scene::Size size)
    : scene_(scene),
      size_(size),
      device_(own_device(scene.target, size)),
      filtered_(*device_),
      inspector_(*inspect(device_.get())),
      default_state_(read_state(*device_, 0)),
      back_buffer_(bound_surfaces()),
      player_(filtered_, scene),
      picture_(back_buffer_) {}

Surfaces Debugger::bound_surfaces() const {
  Surfaces surfaces;
  device_->GetRenderTarget(surfaces.color.put());
  device_->GetDepthStencilSurface(surfaces.depth.put());
  return surfaces;
}

template <class Function>
auto Debugger::on_picture(Function function) {
  const auto bind = [this](const Surfaces& surfaces) {
    device_->SetRenderTarget(surfaces.color.get(), surfaces.depth.get());
  };
  bind(picture_);
  const AtExit restore([&] { bind(back_buffer_); });
  return function();
}

void Debugger::run(const Observer& observe, Drawing drawing) {
  std::optional<std::size_t> step;  // None while the player itself clears the surfaces.
  scene::Frame frame = frame_;
  frame.before_step = [&step](std::size_t index) { step = index; };

  std::size_t next_call = 0;
  filtered_.filter = [&](const DrawingCall& call) {
    if (step) observe(*step, call);
    if (drawing == Drawing::kNone) return false;
    return !step || !last_call_ || next_call++ <= *last_call_;
  };
  const AtExit unfilter([this] { filtered_.filter = nullptr; });
  player_.draw(frame);
}

void Debugger::play(const scene::Frame& frame, std::optional<std::size_t> last_call) {
  frame_ = frame;
  last_call_ = last_call;
  calls_.clear();
  run([this](std::size_t step, const DrawingCall& drawing) {
    const bool continues = !calls_.empty() && calls_.back().step == step;
    Call call{step, continues ? calls_.back().part + 1 : 0, drawing, bound_surfaces()};
    device_->GetViewport(&call.viewport);
    device_->GetTransform(D3DTS_VIEW, &call.view);
    device_->GetTransform(D3DTS_PROJECTION, &call.projection);
    calls_.push_back(std::move(call));
  });
  picture_ = last_call && *last_call < calls_.size() ? calls_[*last_call].surfaces : back_buffer_;
}

std::span<const Call> Debugger::played_calls() const {
  return calls().first(last_call_ ? std::min(*last_call_ + 1, calls_.size()) : calls_.size());
}

bool Debugger::reaches_picture(const Call& call) const {
  return call.surfaces.color.get() == picture_.color.get();
}

std::uint64_t Debugger::triangles() const {
  std::uint64_t count = 0;
  for (const Call& call : played_calls()) {
    if (draws_triangles(call.drawing)) count += call.drawing.primitives;
  }
  return count;
}

std::string Debugger::name_of(const Call& call) const {
  const scene::Step& step = scene_.steps[call.step];
  std::string name = formats::printable(step.name);
  if (!step.model) return name;
  const std::string part = part_name(*scene_.models[step.model->model].model, call.part);
  return scene_.is_model ? part : name + ": " + part;
}

Picture Debugger::picture(Alpha alpha) const { return read_surface(*picture_.color, alpha); }

Plane<double> Debugger::depth() {
  return on_picture([this] { return inspector_.read_depth(); });
}

Plane<std::uint8_t> Debugger::stencil() {
  return on_picture([this] { return inspector_.read_stencil(); });
}

Plane<std::uint32_t> Debugger::overdraw() {
  on_picture([this] { inspector_.watch_pixel(0, 0); });
  const AtExit stop([this] { inspector_.stop_watching(); });
  run([](std::size_t, const DrawingCall&) {});
  return inspector_.read_overdraw();
}

std::vector<Event> Debugger::history(Pixel pixel) {
  D3DSURFACE_DESC surface{};
  picture_.color->GetDesc(&surface);
  if (static_cast<UINT>(pixel.x) >= surface.Width || static_cast<UINT>(pixel.y) >= surface.Height) {
    throw std::runtime_error(fmt::format("pixel {},{} is outside the {}x{} picture", pixel.x,
                                         pixel.y, surface.Width, surface.Height));
  }
  on_picture([&] { inspector_.watch_pixel(pixel.x, pixel.y); });
  const AtExit stop([this] { inspector_.stop_watching(); });

  std::vector<std::size_t> starts;  // How many events came before each call.
  run([&](std::size_t, const DrawingCall&) {
    starts.push_back(inspector_.pixel_history().size());
  });
  const PixelHistory recorded = inspector_.pixel_history();
  starts.push_back(recorded.size());

  std::set<std::size_t> covering;
  for (std::size_t call = 0; call + 1 < starts.size(); ++call) {
    if (starts[call] < starts[call + 1]) covering.insert(call);
  }
  std::vector<Event> events;
  for (const auto& [call, state] : states_at(covering)) {
    for (std::size_t i = starts[call]; i < starts[call + 1]; ++i) {
      events.push_back({recorded[i], call, state});
    }
  }
  return events;
}

std::map<std::size_t, std::shared_ptr<const DeviceState>> Debugger::states_at(
    const std::set<std::size_t>& calls) {
  std::map<std::size_t, std::shared_ptr<const DeviceState>> states;
  std::size_t call = 0;
  const auto light_count = static_cast<DWORD>(scene_.lights.size());
  const auto observe = [&](std::size_t, const DrawingCall&) {
    if (calls.contains(call)) {
      states[call] = std::make_shared<DeviceState>(read_state(*device_, light_count));
    }
    ++call;
  };
  run(observe, Drawing::kNone);
  return states;
}

DeviceState Debugger::state_at(std::size_t call) { return *states_at({call}).at(call); }

void Debugger::draw_over(const std::function<void(IDirect3DDevice8&)>& draw) {
  DWORD block = 0;
  scene::require(device_->CreateStateBlock(D3DSBT_ALL, &block), "CreateStateBlock");
  device_->BeginScene();
  const AtExit restore([&] {
    device_->EndScene();
    device_->ApplyStateBlock(block);
    device_->DeleteStateBlock(block);
  });
  on_picture([&] { draw(*device_); });
}

const char* primitive_noun(const DrawingCall& drawing) {
  if (draws_triangles(drawing)) return "triangle";
  return drawing.type == D3DPT_POINTLIST ? "point" : "line";
}

}  // namespace rast8::debug
