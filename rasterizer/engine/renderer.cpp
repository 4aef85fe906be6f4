#include "engine/renderer.h"

#include <utility>

#include "engine/record/recorder.h"

namespace rast8::engine {

Renderer::Renderer() : recorder_(std::make_unique<Recorder>(state_)) {}

Renderer::~Renderer() = default;

void Renderer::set_target(std::shared_ptr<Texture> color, Subresource which,
                          std::shared_ptr<DepthBuffer> depth) {
  recorder_->set_target(std::move(color), which, std::move(depth));
}

void Renderer::clear(const Rect& rect, const ClearValues& values) {
  const Target& target = recorder_->target();
  if (!target.watch || !intersect(rect, target.bounds).contains(watch_->x, watch_->y)) {
    recorder_->clear(rect, values);
    return;
  }
  PixelEvent event;
  event.kind = PixelEvent::Kind::kClear;
  event.draw = draws_watched_;
  event.before = watched_value();
  recorder_->clear(rect, values);
  event.after = watched_value();
  watch_->history.push_back(std::move(event));
}

PixelValue Renderer::watched_value() {
  finish();
  const Target& target = recorder_->target();
  PixelValue value;
  value.color = target.color->color_at(watch_->x, watch_->y);
  if (DepthBuffer* depth = target.depth) {
    value.depth = depth->to_unit(depth->depth().at(watch_->x, watch_->y));
    value.stencil = depth->stencil().at(watch_->x, watch_->y);
  }
  return value;
}

void Renderer::draw(const DrawCall& call) { recorder_->draw(call, draws_watched_++); }

void Renderer::process_vertices(std::span<const Source> streams, std::uint32_t first,
                                std::span<ProcessedVertex> out) {
  recorder_->process_vertices(streams, first, out);
}

void Renderer::begin_write(Buffer& buffer) { recorder_->begin_write(buffer); }

void Renderer::resolve(Texture& texture) { recorder_->resolve(texture); }

void Renderer::finish() { recorder_->finish(); }

void Renderer::set_threads(int count) {
  finish();
  recorder_->scheduler().set_threads(count);
}

int Renderer::threads() const { return recorder_->scheduler().threads(); }

void Renderer::set_simd_target(SimdTarget target) {
  finish();
  recorder_->scheduler().set_simd_target(target);
}

SimdTarget Renderer::simd_target() const { return recorder_->scheduler().simd_target(); }

void Renderer::set_shortcuts(bool enabled) {
  finish();
  recorder_->set_shortcuts(enabled);
}

void Renderer::set_texel_budget(std::uint64_t bytes) { recorder_->texel_budget().set_limit(bytes); }

void Renderer::on_empty_draw(std::function<void(EmptyDraw)> report) {
  recorder_->on_empty_draw(std::move(report));
}

void Renderer::watch_pixel(int x, int y) {
  stop_watching();
  const ColorTiles* color = recorder_->target().color;
  if (!color) return;
  const Rect& bounds = color->grid().bounds();
  const int pixels = bounds.width() * bounds.height();
  watch_ = std::make_unique<Watch>(Watch{
      x, y, bounds.width(), {}, std::vector<std::uint32_t>(static_cast<std::size_t>(pixels))});
  draws_watched_ = 0;
  recorder_->set_watch(watch_.get());
}

const PixelHistory& Renderer::pixel_history() {
  static const PixelHistory kNone;
  finish();
  return watch_ ? watch_->history : kNone;
}

std::vector<std::uint32_t> Renderer::overdraw() {
  finish();
  return watch_ ? watch_->overdraw : std::vector<std::uint32_t>{};
}

void Renderer::stop_watching() {
  finish();
  recorder_->set_watch(nullptr);
  watch_.reset();
}

}  // namespace rast8::engine
