// Draws a workload's frames with one API, setting only the state that changes between draws.
#pragma once

#include "tests/bench/common/workload.h"

namespace rast8::bench {

class Renderer {
 public:
  explicit Renderer(const Workload& workload) : workload_(workload) {}
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  virtual ~Renderer() = default;

  // Clears and draws. The work may still be queued on return.
  void submit(const Frame& frame);
  // Returns once the frame's pixels are in memory.
  virtual void finish() = 0;
  virtual Picture picture() = 0;

 protected:
  const Workload& workload() const { return workload_; }

  // Clears, and takes the frame's camera and lights.
  virtual void begin(const Frame& frame) = 0;
  // Refills the dynamic mesh.
  virtual void upload(const Frame& frame) = 0;
  virtual void set_mesh(std::size_t index) = 0;
  virtual void set_look(const Look& look) = 0;
  virtual void set_material(const D3DMATERIAL8& material) = 0;
  virtual void set_texture(std::size_t stage, std::size_t index) = 0;
  virtual void set_world(const D3DXMATRIX& world) = 0;
  virtual void draw(const Draw& draw) = 0;
  virtual void end(const Frame&) {}

 private:
  const Workload& workload_;
};

}  // namespace rast8::bench
