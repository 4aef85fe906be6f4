// Finds and decodes a model's textures.
#include <algorithm>
#include <map>

#include "d3dx/model/model_data.h"
#include "d3dx/texture/convert.h"
#include "formats/file/error.h"
#include "formats/file/path.h"
#include "formats/model/text.h"
#include "formats/model/texture_search.h"

namespace rast8::d3dx {
namespace {

// An alpha of 0 in every texel is a channel that nobody filled in.
bool uses_alpha(const formats::Image& image) {
  const TexelSource colors = to_colors(source_of(image), 0);
  const ConstPixelView view = colors.texels.slice(0);
  std::byte in_all{0xFF}, in_any{0};
  for (std::size_t y = 0; y < static_cast<std::size_t>(view.height); ++y) {
    const std::byte* const row = view.data + y * view.pitch;
    for (std::size_t x = 0; x < static_cast<std::size_t>(view.width); ++x) {
      in_all &= row[4 * x + 3];
      in_any |= row[4 * x + 3];
    }
  }
  return in_all != std::byte{0xFF} && in_any != std::byte{0};
}

class ModelTextureLoader {
 public:
  ModelTextureLoader(ModelData& data, const ModelOptions& options)
      : data_(data), options_(options) {}

  // A texture that the user named must be there.
  std::size_t add_replacement() {
    const std::size_t texture = add_missing(formats::to_utf8(options_.texture));
    load(texture, options_.texture);
    const auto has_tex_coords = [](const formats::Mesh& mesh) { return !mesh.tex_coords.empty(); };
    if (std::ranges::none_of(data_.source.meshes, has_tex_coords)) {
      warn("the model has no texture coordinates, so only one texel of the texture shows");
    }
    return texture;
  }

  std::size_t add(const formats::Material& material) {
    const auto& folder = material.folder.empty() ? data_.files[0].parent_path() : material.folder;
    const auto [entry, is_new] = by_name_.try_emplace({folder, material.texture});
    if (!is_new) return entry->second;
    const std::size_t texture = entry->second = add_missing(material.texture);

    const std::string name = formats::in_quotes(material.texture);
    const auto found = search_.find(material.texture, folder);
    if (!found) {
      complain(formats::cannot_find("texture", material.texture));
      return texture;
    }
    if (found->is_guess) {
      complain("cannot find the texture " + name + " where the model says; the nearest is " +
               formats::to_utf8(found->path));
    }
    try {
      load(texture, found->path);
    } catch (const formats::Error& error) {
      complain("cannot read the texture " + name + ": " + error.what());
    }
    return texture;
  }

 private:
  std::size_t add_missing(const std::string& name) {
    data_.textures.push_back({.name = formats::printable(name)});
    data_.images.emplace_back();
    return data_.textures.size() - 1;
  }

  void load(std::size_t texture, const std::filesystem::path& path) {
    // However many ways a model spells a file's name, it is decoded once.
    std::error_code ignored;
    const auto [entry, is_new] = by_path_.try_emplace(std::filesystem::canonical(path, ignored));
    if (is_new) data_.files.push_back(path);
    if (!entry->second) entry->second = decode(path);

    const formats::Extent& size = entry->second->image.layout.extent;
    data_.images[texture] = entry->second;
    data_.textures[texture] = {data_.textures[texture].name, path,
                               static_cast<unsigned>(size.width),
                               static_cast<unsigned>(size.height), entry->second->has_alpha};
  }

  static std::shared_ptr<const ModelImage> decode(const std::filesystem::path& path) {
    auto image = std::make_shared<ModelImage>();
    image->file = formats::read_file(path);
    image->image = formats::naming_file(path, [&] { return formats::decode_image(image->file); });
    if (image->image.storage) image->file = formats::Bytes();
    image->has_alpha = uses_alpha(image->image);
    return image;
  }

  void warn(const std::string& message) {
    data_.source.warn(formats::to_utf8(data_.files[0]) + ": " + message);
  }

  void complain(const std::string& message) {
    if (!options_.require_textures) return warn(message);
    throw formats::Error(formats::ErrorKind::kNotFound, message)
        .in(formats::to_utf8(data_.files[0]));
  }

  ModelData& data_;
  const ModelOptions& options_;
  formats::TextureSearch search_;
  std::map<std::pair<std::filesystem::path, std::string>, std::size_t> by_name_;
  std::map<std::filesystem::path, std::shared_ptr<const ModelImage>> by_path_;
};

}  // namespace

void load_model_textures(ModelData& data, const std::vector<bool>& is_used,
                         const ModelOptions& options) {
  ModelTextureLoader loader(data, options);
  if (!options.texture.empty()) data.replacement_texture = loader.add_replacement();
  for (std::size_t i = 0; i < data.materials.size(); ++i) {
    const formats::Material& material = data.source.materials[i];
    if (data.replacement_texture) {
      data.materials[i].texture = data.replacement_texture;
    } else if (is_used[i] && !formats::trimmed(material.texture).empty()) {
      data.materials[i].texture = loader.add(material);
    }
  }
}

}  // namespace rast8::d3dx
