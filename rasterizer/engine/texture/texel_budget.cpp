#include "engine/texture/texel_budget.h"

#include <algorithm>
#include <functional>

#include "engine/texture/texel_store.h"

namespace rast8::engine {

TexelStore& TexelBudget::add(Texture& texture) {
  if (textures_.size() == textures_.capacity()) {
    std::erase_if(textures_, [](const std::weak_ptr<Resource>& entry) { return entry.expired(); });
    textures_.reserve(2 * textures_.size() + 16);
  }
  texture.texels_ = std::make_unique<TexelStore>(texture);
  textures_.push_back(texture.weak_from_this());
  bytes_ += texture.texels_->bytes();
  return *texture.texels_;
}

void TexelBudget::evict(std::span<Texture* const> in_use) {
  std::vector<Texture*> living;
  for (const std::weak_ptr<Resource>& entry : textures_) {
    if (const auto resource = entry.lock()) living.push_back(static_cast<Texture*>(resource.get()));
  }
  std::ranges::stable_sort(living, std::greater{}, &Texture::queue_number_);

  // Down to half, so that the next eviction is a long way off.
  textures_.clear();
  bytes_ = 0;
  for (Texture* texture : living) {
    const std::uint64_t with_it = bytes_ + texture->texels_->bytes();
    if (with_it > limit_ / 2 && std::ranges::find(in_use, texture) == in_use.end()) {
      texture->texels_.reset();
    } else {
      textures_.push_back(texture->weak_from_this());
      bytes_ = with_it;
    }
  }
}

}  // namespace rast8::engine
