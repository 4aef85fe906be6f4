#include "tests/oracle/model.h"

#include <sstream>

#include "tests/oracle/cascade.h"
#include "tests/oracle/primitive.h"

namespace rast8::test::oracle {
namespace {

class Model {
 public:
  explicit Model(const Target& target)
      : target_(target),
        format_{channel_bits(target.format), target.depth_bits(), target.stencil_bits()},
        back_buffer_{{target.width, target.height}, {}},
        depth_stencil_(back_buffer_.extent.count()),
        drawn_(back_buffer_.extent.count()) {
    back_buffer_.texels.assign(drawn_.size(), stored({}, format_.color_bits));
  }

  void run(const SetTarget& command) {
    const TexturePtr& texture = command.texture;
    format_.color_bits = channel_bits(texture ? texture->format : target_.format);
    current_ = &back_buffer_;
    if (!texture) return;
    const int index = command.face * texture->levels + command.level;
    current_ = &target_images(texture)[static_cast<std::size_t>(index)];
  }

  void run(const Clear& clear) {
    const D3DVIEWPORT8 viewport = clear.viewport.value_or(whole_viewport(current_->extent));
    const Color color = stored(color_of(clear.color), format_.color_bits);
    for (DWORD row = 0; row < viewport.Height; ++row) {
      for (DWORD column = 0; column < viewport.Width; ++column) {
        const auto x = static_cast<int>(viewport.X + column);
        const auto y = static_cast<int>(viewport.Y + row);
        const auto holds_pixel = [&](const D3DRECT& r) {
          return r.x1 <= x && x < r.x2 && r.y1 <= y && y < r.y2;
        };
        if (!clear.rects.empty() && std::ranges::none_of(clear.rects, holds_pixel)) continue;
        DepthStencil& behind = depth_stencil_[back_buffer_.index(x, y)];
        if (clear.flags & D3DCLEAR_TARGET) current_->texels[current_->index(x, y)] = color;
        if (clear.flags & D3DCLEAR_ZBUFFER) behind.depth = format_.stored_depth(clear.depth);
        if (clear.flags & D3DCLEAR_STENCIL) behind.stencil = clear.stencil & format_.stencil_mask();
      }
    }
  }

  void run(const Draw& draw) {
    const State state(draw, current_->extent);
    Samplers samplers;
    for (std::size_t i = 0; i < state.stage_count; ++i) {
      const TexturePtr& texture = draw.stages[i].texture;
      if (!texture) continue;
      samplers[i].emplace(
          state.stages[i], *texture,
          texture->is_render_target() ? target_images(texture) : decode(*texture, draw.palette));
    }
    rasterize(state, [&](const Fragment& fragment) {
      const std::size_t pixel = back_buffer_.index(fragment.x, fragment.y);
      const bool written = merge_fragment(
          state, format_, fragment, shade_fragment(state, samplers, fragment),
          current_->texels[current_->index(fragment.x, fragment.y)], depth_stencil_[pixel]);
      if (written && current_ == &back_buffer_) drawn_[pixel] = true;
    });
  }

  Prediction prediction() const { return {target_, back_buffer_.texels, depth_stencil_, drawn_}; }

 private:
  std::vector<Image>& target_images(const TexturePtr& texture) {
    std::vector<Image>& images = target_images_[texture];
    if (images.empty()) images = decode(*texture, {});
    return images;
  }

  Target target_;
  OutputFormat format_;
  Image back_buffer_;
  std::vector<DepthStencil> depth_stencil_;
  std::vector<bool> drawn_;
  std::map<TexturePtr, std::vector<Image>> target_images_;
  Image* current_ = &back_buffer_;
};

}  // namespace

std::string Prediction::first_violation(const Buffers& buffers) const {
  constexpr const char* kChannelNames[] = {"red", "green", "blue", "alpha"};
  std::ostringstream out;
  out.precision(9);
  for (std::size_t pixel = 0; pixel < color.size(); ++pixel) {
    bool violated = false;
    const auto check = [&](const char* name, double value, Range allowed) {
      if (widen(allowed, 1e-9).contains(value)) return;
      out << name << " is " << value << ", not " << allowed.low << " to " << allowed.high << ", ";
      violated = true;
    };
    for (std::size_t c = 0; c < 4; ++c) {
      check(kChannelNames[c], channel_of(buffers.color.at(pixel), c) * 255, color[pixel][c] * 255);
    }
    if (target.depth_bits() > 0)
      check("depth", buffers.depth.at(pixel), depth_stencil[pixel].depth);
    if (target.stencil_bits() > 0)
      check("stencil", buffers.stencil.at(pixel), depth_stencil[pixel].stencil);
    if (!violated) continue;
    const auto width = static_cast<std::size_t>(target.width);
    out << "at (" << pixel % width << ", " << pixel / width << ")";
    break;
  }
  return out.str();
}

int Prediction::uncertainty(std::size_t pixel) const {
  return static_cast<int>(
      std::lround(std::ranges::max(color[pixel], {}, &Range::width).width() * 255));
}

Prediction predict(const Frame& frame) {
  Model model(frame.target);
  for (const Command& command : frame.commands) {
    std::visit([&](const auto& each) { model.run(each); }, command);
  }
  return model.prediction();
}

}  // namespace rast8::test::oracle
