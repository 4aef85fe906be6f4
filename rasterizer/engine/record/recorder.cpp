#include "engine/record/recorder.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/schedule/float_mode.h"

namespace rast8::engine {
namespace {

// The queue runs when it holds this many primitives or bytes of state and copied vertices.
constexpr std::uint32_t kMaxPassWeight = 384 << 10;
constexpr std::size_t kMaxArenaBytes = std::size_t{16} << 20;
// Starting on a piece costs about as much as this many primitives.
constexpr std::uint32_t kPieceWeight = 16;
// A pass is cut into about eight chunks, so that a small frame is shared too.
constexpr std::uint32_t kChunksPerPass = 8;
constexpr std::uint32_t kMinChunkWeight = 384;

// Wide vertices, and the extra ones that points and lines make, fill a pass sooner.
std::uint32_t memory_weight(const Pipeline& pipeline) {
  return (pipeline.varyings.words + 15U) / 16 * (pipeline.shape == Shape::kTriangle ? 1 : 3);
}

// As a fragment at `depth` would write it.
std::int32_t stored_depth(float depth, std::int32_t max_depth) {
  const DefaultFloatMode float_mode;
  const volatile float clamped = depth > 0 ? std::min(depth, 1.0F) : 0;  // Not before the mode.
  return static_cast<std::int32_t>(std::lrint(clamped * static_cast<float>(max_depth)));
}

}  // namespace

Recorder::Recorder(DrawState& state)
    : state_(state), snapshots_(state, arena_), scheduler_(pass_) {}

template <class Work>
void Recorder::or_discard(Work work) {
  try {
    work();
  } catch (...) {
    scheduler_.abandon();
    reset();
    throw;
  }
}

void Recorder::set_target(std::shared_ptr<Texture> color, Subresource which,
                          std::shared_ptr<DepthBuffer> depth) {
  if (color == color_ && which == color_image_ && depth == depth_) return;
  finish();
  pass_.target.color = color ? &color->tiles(which) : nullptr;
  color_ = std::move(color);
  color_image_ = which;
  depth_ = std::move(depth);
  describe_target();
}

void Recorder::set_shortcuts(bool enabled) {
  shortcuts_ = enabled;
  describe_target();
}

void Recorder::set_watch(Watch* watch) {
  watch_ = watch;
  watched_ = watch ? color_ : nullptr;
  watched_image_ = color_image_;
  describe_target();
}

void Recorder::describe_target() {
  Target& target = pass_.target;
  target.depth = depth_.get();
  target.bounds = color_ ? target.color->grid().bounds() : Rect{};
  if (depth_) target.bounds = intersect(target.bounds, depth_->bounds());
  target.watch = color_ == watched_ && color_image_ == watched_image_ ? watch_ : nullptr;

  traits_.color = color_ ? &color_->format() : nullptr;
  traits_.max_depth = depth_ ? depth_->max_depth() : 0;
  traits_.max_stencil = depth_ ? depth_->max_stencil() : std::uint8_t{0};
  traits_.traced = target.watch != nullptr;
  traits_.shortcuts = shortcuts_ && !traits_.traced;
  snapshots_.forget();
}

void Recorder::clear(const Rect& rect, const ClearValues& values) {
  if (!color_) return;
  finish();
  const Rect area = intersect(rect, pass_.target.color->grid().bounds());
  if (values.color) {
    pass_.target.color->clear(area, *values.color);
    color_->mark_drawn(color_image_, area);
  }
  if (!depth_) return;
  if (values.depth) depth_->depth().clear(area, stored_depth(*values.depth, traits_.max_depth));
  if (values.stencil && traits_.max_stencil != 0) {
    depth_->stencil().clear(area, *values.stencil & traits_.max_stencil);
  }
}

void Recorder::draw(const DrawCall& call, std::uint32_t number) {
  if (pass_.target.bounds.empty() || call.primitive_count == 0) return;
  if (arena_.bytes_used() > kMaxArenaBytes) finish();
  or_discard([&] {
    const Shape shape = shape_of(call.topology, state_.render_states().raster.fill);
    refresh_textures(snapshots_.pipeline(shape, traits_));
    // Asked for again, since refreshing may have emptied the queue.
    const Pipeline& pipeline = snapshots_.pipeline(shape, traits_);
    Draw draw{{&pipeline, snapshots_.camera(), bind_textures(pipeline)},
              snapshots_.vertex_state(pipeline)};
    draw.number = number;
    if (bind_input(call, draw)) {
      enqueue(*arena_.copy(draw));
    } else if (report_) {
      report_(EmptyDraw::kInvalidVertices);
    }
  });
}

void Recorder::refresh_textures(const Pipeline& pipeline) {
  const std::array<bool, kStageCount> samples = pipeline.program->samples;
  for (std::size_t stage = 0, count = pipeline.stages.size(); stage < count; ++stage) {
    if (!samples[stage]) continue;
    Texture& texture = *state_.texture(stage);
    if (&texture == color_.get()) finish();
    if (!texture.texels_ && texel_budget_.is_spent()) {
      finish();
      texel_budget_.evict(state_.textures());
    }
    TexelStore& texels = texture.texels_ ? *texture.texels_ : texel_budget_.add(texture);
    if (!texels.is_stale(state_.palette())) continue;
    if (texture.queue_number_ == queue_number_) finish();
    texture.settle_clears();
    close_chunk();
    scheduler_.decode(texels, texels.stale_bands(state_.palette()));
    texels.mark_fresh();
  }
}

const BoundTexture* Recorder::bind_textures(const Pipeline& pipeline) {
  std::array<BoundTexture, kStageCount> bound;
  for (std::size_t stage = 0; stage < pipeline.stages.size(); ++stage) {
    if (!pipeline.program->samples[stage]) continue;
    Texture& texture = *state_.texture(stage);
    retain(texture);
    bound[stage] = {texture.texels_.get(), texture.first_level()};
  }
  return snapshots_.textures(std::span(bound).first(pipeline.stages.size()));
}

// False if no primitive has all its vertices.
bool Recorder::bind_input(const DrawCall& call, Draw& draw) {
  const StreamExtents& extents = draw.pipeline().extents;
  const std::uint32_t limit = whole_vertices(call.streams, extents);
  if (call.base_vertex >= limit) return false;

  const Source* indices = call.indices;
  const std::uint64_t supply = indices ? indices->bytes().size() / indices->stride : limit;
  const std::uint64_t start = indices ? call.first_index : call.base_vertex;
  draw.topology = call.topology;
  draw.primitive_count = call.primitive_count;
  if (start + vertex_count(call.topology, call.primitive_count) > supply) {
    draw.primitive_count = whole_primitives(call.topology, supply - std::min(start, supply));
    if (draw.primitive_count == 0) return false;
  }
  const auto corners = static_cast<std::size_t>(vertex_count(call.topology, draw.primitive_count));

  const std::span<const Source> streams = call.streams.first(extents.streams);
  VertexRange range{call.base_vertex, static_cast<std::uint32_t>(corners)};
  if (indices) {
    std::span<const std::byte> bytes = indices->bytes().subspan(
        std::size_t{call.first_index} * indices->stride, corners * indices->stride);
    if (!reads_in_place(*indices, true)) bytes = arena_.copy_all(bytes);
    draw.input.indices = bytes.data();
    draw.input.index_bytes = indices->stride;
    const bool may_copy = std::ranges::any_of(
        streams, [](const Source& stream) { return !stream.buffer || stream.buffer->streaming_; });
    range = may_copy ? indexed_range(bytes, indices->stride, call.base_vertex, limit)
                     : VertexRange{0, limit};
    if (range.count == 0) return false;
  }

  std::array<StreamData, kStreamCount> data;
  for (std::size_t i = 0; i < streams.size(); ++i) {
    if (extents.bytes[i] == 0) continue;
    const std::size_t stride = streams[i].stride;
    std::span<const std::byte> bytes = streams[i].bytes().subspan(
        range.first * stride, (range.count - 1) * stride + extents.bytes[i]);
    if (!reads_in_place(streams[i], range.count / 4 <= corners)) bytes = arena_.copy_all(bytes);
    data[i] = {bytes.data(), streams[i].stride};
  }
  draw.input.streams = arena_.copy_all<StreamData>({data.data(), streams.size()}).data();
  draw.input.vertex_bias = call.base_vertex - range.first;
  draw.input.vertex_limit = range.count;
  return true;
}

// A buffer that is rewritten between draws is copied, as user memory is, so that no lock waits.
// Unless the draw would use little of the copy.
bool Recorder::reads_in_place(const Source& source, bool compact) {
  if (!source.buffer || (source.buffer->streaming_ && compact)) return false;
  retain(*source.buffer);
  source.buffer->build_number_ = build_number_;
  return true;
}

void Recorder::retain(Resource& resource) {
  if (resource.queue_number_ == queue_number_) return;
  retained_.push_back(resource.shared_from_this());
  resource.queue_number_ = queue_number_;
}

void Recorder::enqueue(const Draw& draw) {
  for (std::uint32_t first = 0; first < draw.primitive_count;) {
    if (!chunk_open_) {
      if (pass_weight_ >= kMaxPassWeight || pass_.chunk_count == Pass::kMaxChunks) run_pass(false);
      std::unique_ptr<Chunk>& chunk = pass_.chunk_storage[pass_.chunk_count];
      if (!chunk) chunk = std::make_unique<Chunk>();
      chunk->pieces.clear();
      chunk_open_ = true;
      chunk_weight_ = 0;
    }
    const std::uint32_t left = draw.primitive_count - first;
    const std::uint32_t capacity =
        std::clamp((pass_weight_ + std::min(left, kMaxPassWeight)) / kChunksPerPass,
                   kMinChunkWeight, kMaxChunkPrimitives / 2);
    // A draw is not cut for the sake of a small remainder.
    const std::uint32_t count = left < 2 * capacity ? left : capacity;
    pass_.chunk_storage[pass_.chunk_count]->pieces.push_back({&draw, first, count});
    first += count;
    chunk_weight_ += count + kPieceWeight;
    pass_weight_ += count * memory_weight(draw.pipeline()) + kPieceWeight;
    if (chunk_weight_ >= capacity) {
      close_chunk();
      scheduler_.offer_chunk();
    }
  }
}

void Recorder::close_chunk() {
  if (std::exchange(chunk_open_, false)) ++pass_.chunk_count;
}

void Recorder::process_vertices(std::span<const Source> streams, std::uint32_t first,
                                std::span<ProcessedVertex> out) {
  if (arena_.bytes_used() > kMaxArenaBytes) finish();
  std::ranges::fill(out, ProcessedVertex{});
  or_discard([&] {
    const Pipeline* pipeline = make_vertex_pipeline(state_, arena_);
    Draw draw{{pipeline, snapshots_.camera(), nullptr}, snapshots_.vertex_state(*pipeline)};
    const auto count = static_cast<std::uint32_t>(out.size());
    if (count == 0 || !bind_input({Topology::kPointList, count, first, streams}, draw)) return;
    scheduler_.process_vertices(draw, out.first(draw.primitive_count));
  });
}

void Recorder::begin_write(Buffer& buffer) {
  if (buffer.build_number_ != build_number_) return;
  buffer.streaming_ = true;
  or_discard([&] {
    close_chunk();
    scheduler_.build_chunks();
  });
  ++build_number_;
}

void Recorder::resolve(Texture& texture) {
  if (&texture == color_.get()) flush(true);
  texture.settle_clears();
}

// Draws the chunks, but keeps what they point at: the draw in hand may have more to come.
void Recorder::run_pass(bool settle) {
  close_chunk();
  scheduler_.build_chunks();
  scheduler_.draw_tiles(settle);
  if (pass_.chunk_count > 0) color_->mark_drawn(color_image_, pass_.target.bounds);
  if (report_) report_empty_draws();
  pass_.chunk_count = 0;
  pass_weight_ = 0;
  scheduler_.restart();
}

void Recorder::report_empty_draws() {
  for (const std::unique_ptr<Chunk>& chunk : pass_.chunks()) {
    for (const Piece& piece : chunk->pieces) {
      if (piece.first == 0) fate_ = {};
      fate_.drawn |= piece.fate.drawn;
      fate_.culled |= piece.fate.culled;
      fate_.invalid |= piece.fate.invalid;
      if (fate_.drawn || piece.first + piece.count < piece.draw->primitive_count) continue;
      const EmptyDraw unless_culled =
          fate_.invalid ? EmptyDraw::kInvalidVertices : EmptyDraw::kClipped;
      report_(fate_.culled ? EmptyDraw::kCulled : unless_culled);
    }
  }
}

void Recorder::flush(bool settle) {
  if (color_) or_discard([&] { run_pass(settle); });
  reset();
}

void Recorder::reset() {
  pass_.chunk_count = 0;
  chunk_open_ = false;
  pass_weight_ = 0;
  retained_.clear();
  arena_.reset();
  snapshots_.forget();
  ++queue_number_;
  ++build_number_;
}

}  // namespace rast8::engine
