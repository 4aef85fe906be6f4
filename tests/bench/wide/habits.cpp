// Cases that call Direct3D in the wasteful ways that games do.
#include <algorithm>
#include <cstring>

#include "tests/bench/wide/cases.h"

namespace rast8::bench {
namespace {

// Draws a frame of squares by itself, from the frame's own vertices.
class SquareRenderer : public Direct3dRenderer {
 public:
  using Direct3dRenderer::Direct3dRenderer;

 protected:
  UINT stride() const { return workload().meshes[0].stride(); }
  // A square has four vertices, so it has as many words as a vertex has bytes.
  const std::uint32_t* square(std::size_t index) const { return &(*words_)[index * stride()]; }

 private:
  void upload(const Frame& frame) override { words_ = &frame.dynamic_words; }

  const std::vector<std::uint32_t>* words_ = nullptr;
};

class UserPointers final : public SquareRenderer {
  using SquareRenderer::SquareRenderer;

  void draw(const Draw& draw) override {
    for (unsigned i = 0; i < draw.vertices / 4; ++i) {
      check(device().DrawPrimitiveUP(D3DPT_TRIANGLESTRIP, 2, square(i), stride()));
    }
  }
};

// Appends small batches to a ring buffer, and discards it when it is full.
class RingBuffer final : public SquareRenderer {
 public:
  RingBuffer(const Workload& workload, const Formats& formats)
      : SquareRenderer(workload, formats), indices_(create_indices(device(), workload.meshes[0])) {
    check(device().CreateVertexBuffer(kBatches * kVertices * stride(),
                                      D3DUSAGE_DYNAMIC | D3DUSAGE_WRITEONLY, workload.meshes[0].fvf,
                                      D3DPOOL_DEFAULT, ring_.put()));
  }

 private:
  static constexpr UINT kSquares = 20;
  static constexpr UINT kVertices = 4 * kSquares;
  static constexpr UINT kBatches = 50;

  void draw(const Draw& draw) override {
    const UINT bytes = kVertices * stride();
    device().SetStreamSource(0, ring_.get(), stride());
    for (UINT batch = 0; batch < draw.vertices / kVertices; ++batch) {
      const UINT slot = batch % kBatches;
      BYTE* data = nullptr;
      check(ring_->Lock(slot * bytes, bytes, &data, slot ? D3DLOCK_NOOVERWRITE : D3DLOCK_DISCARD));
      std::memcpy(data, square(std::size_t{batch} * kSquares), bytes);
      check(ring_->Unlock());
      device().SetIndices(indices_.get(), slot * kVertices);
      check(device().DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, kVertices, 0, 2 * kSquares));
    }
  }

  ComPtr<IDirect3DIndexBuffer8> indices_;
  ComPtr<IDirect3DVertexBuffer8> ring_;
};

// Refills a large texture for each frame, as a video player does, and draws everything with it.
class Video final : public Direct3dRenderer {
 public:
  Video(const Workload& workload, const Formats& formats) : Direct3dRenderer(workload, formats) {
    check(device().CreateTexture(kSide, kSide, 1, D3DUSAGE_DYNAMIC, D3DFMT_A8R8G8B8,
                                 D3DPOOL_DEFAULT, texture_.put()));
  }

 private:
  static constexpr int kSide = 1024;

  void upload(const Frame&) override {
    const Picture& tile = workload().textures[0][0];
    D3DLOCKED_RECT locked{};
    check(texture_->LockRect(0, &locked, nullptr, D3DLOCK_DISCARD));
    auto* row = static_cast<std::byte*>(locked.pBits);
    for (int y = 0; y < kSide; ++y, row += locked.Pitch) {
      for (int x = 0; x < kSide; x += tile.width) {
        std::copy_n(&tile.at(0, y % tile.height), tile.width,
                    reinterpret_cast<std::uint32_t*>(row) + x);
      }
    }
    check(texture_->UnlockRect(0));
  }

  void set_texture(std::size_t stage, std::size_t) override {
    device().SetTexture(static_cast<DWORD>(stage), texture_.get());
  }

  ComPtr<IDirect3DTexture8> texture_;
};

class RedundantStates final : public Direct3dRenderer {
  using Direct3dRenderer::Direct3dRenderer;

  void draw(const Draw& draw) override {
    set_look(workload().looks[draw.look]);
    set_mesh(draw.mesh);
    Direct3dRenderer::draw(draw);
  }
};

class ReadBack final : public Direct3dRenderer {
 public:
  ReadBack(const Workload& workload, const Formats& formats) : Direct3dRenderer(workload, formats) {
    check(device().GetRenderTarget(screen_.put()));
    check(device().CreateImageSurface(static_cast<UINT>(workload.size.width),
                                      static_cast<UINT>(workload.size.height), formats.color,
                                      copy_.put()));
  }

  void finish() override {
    check(device().CopyRects(screen_.get(), nullptr, 0, copy_.get(), nullptr));
    wait_for_pixels(*copy_);
  }

 private:
  ComPtr<IDirect3DSurface8> screen_;
  ComPtr<IDirect3DSurface8> copy_;
};

}  // namespace

std::vector<Case> habit_cases() {
  return {
      {{"draw-up", make_particles}, make_renderer<UserPointers>},
      {{"dynamic-buffer", make_particles}, make_renderer<RingBuffer>},
      {{"dynamic-texture", make_room}, make_renderer<Video>},
      {{"redundant-states", make_draws}, make_renderer<RedundantStates>},
      {{"read-back", make_level}, make_renderer<ReadBack>},
  };
}

}  // namespace rast8::bench
