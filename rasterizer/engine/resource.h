// What buffers and textures have in common.
#pragma once

#include <cstdint>
#include <memory>

namespace rast8::engine {

// Made with std::make_shared, and used with one Renderer, which keeps it alive while queued
// drawing needs it.
class Resource : public std::enable_shared_from_this<Resource> {
 public:
  Resource() = default;
  Resource(const Resource&) = delete;
  Resource& operator=(const Resource&) = delete;

 protected:
  ~Resource() = default;

 private:
  friend class Recorder;
  friend class TexelBudget;

  std::uint64_t queue_number_ = 0;  // Of the last queue that held it.
};

}  // namespace rast8::engine
