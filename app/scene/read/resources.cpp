// Reads textures, palettes and models.
#include <d3dx8.h>
#include <fmt/format.h>
#include <rast8/model.h>

#include <algorithm>
#include <bit>

#include "app/scene/model_scene.h"
#include "app/scene/read/reader.h"
#include "base/pixel_format.h"
#include "formats/file/path.h"

namespace rast8::scene {
namespace {

constexpr Name kUsages[] = {{"RENDERTARGET", D3DUSAGE_RENDERTARGET}};
constexpr DWORD kMaxLevels = std::bit_width(kMaxSide);

void read_size(const Node& node, Texture& texture) {
  const bool volume = texture.type == D3DRTYPE_VOLUMETEXTURE;
  const std::vector<Word> words = words_of(node);
  require_length(words, {volume ? 3U : 2U}, volume ? "[width, height, depth]" : "[width, height]");
  for (std::size_t i = 0; i < words.size(); ++i) {
    texture.size[i] = words[i].integer(1, volume ? kMaxVolumeSide : kMaxSide);
  }
  if (texture.faces() > 1 && texture.size[0] != texture.size[1])
    node.fail("a cube's faces are square");
}

// Before its mip levels, at four bytes a texel.
std::uint64_t decoded_bytes(std::uint64_t width, std::uint64_t height, std::uint64_t layers = 1) {
  return width * height * layers * sizeof(D3DCOLOR);
}

D3DXIMAGE_INFO read_image_file(Reader& reader, const Node& file, Texture& texture) {
  const std::filesystem::path path = reader.path_of(file);
  texture.file = at_line_of(file, [&] { return reader.source.bytes(path); });
  reader.charge(file, texture.file.size());
  reader.scene.files.push_back(path);
  D3DXIMAGE_INFO info;
  if (FAILED(D3DXGetImageInfoFromFileInMemory(texture.file.data(),
                                              static_cast<UINT>(texture.file.size()), &info))) {
    file.fail(formats::to_utf8(path) + ": " + rast8_d3dx_last_error());
  }
  texture.type = info.ResourceType;
  return info;
}

// A small file may decode, or be stretched, to a large texture.
void charge_for_image(Reader& reader, const Node& file, const D3DXIMAGE_INFO& info,
                      const Texture& texture) {
  const auto [width, height, depth] = texture.size;
  reader.charge(
      file, decoded_bytes(std::max<UINT>(width, info.Width), std::max<UINT>(height, info.Height),
                          std::max<UINT>({depth, info.Depth, texture.faces()})));
}

// A texel is one word of its own width. A DXT block is several of 16 bits.
std::size_t word_bytes(const FormatInfo& format) {
  return format.kind == FormatKind::kCompressed ? 2 : format.block_bytes;
}

void append_words(Bytes& bytes, Row words, const FormatInfo& format) {
  const std::size_t width = word_bytes(format);
  for (const Word& word : words) {
    const DWORD bits = word.integer(0, 0xFFFFFFFF >> (32 - 8 * width));
    for (std::size_t i = 0; i < width; ++i) bytes.push_back(static_cast<std::byte>(bits >> 8 * i));
  }
}

void take_size_from_rows(const Node& texels, const FormatInfo& format, Texture& texture) {
  std::size_t width = 0;
  std::size_t rows = 0;
  for_each_row(texels, [&](Row row) {
    if (rows++ == 0) width = row.size() * word_bytes(format) / format.block_bytes;
  });
  if (texture.faces() > 1 && rows == 1) width = 1;  // A value for each face.
  width = std::max<std::size_t>(width, 1) * format.block_side;
  const std::size_t height =
      texture.faces() > 1 ? width : std::max<std::size_t>(rows, 1) * format.block_side;
  if (std::max(width, height) > kMaxSide) texels.fail("it passes the limit of 8192 texels a side");
  texture.size = {static_cast<DWORD>(width), static_cast<DWORD>(height), 1};
}

void read_level(Reader& reader, const Node& node, const FormatInfo& format, Texture& texture) {
  const DWORD level = texture.levels++;
  const std::size_t row = row_bytes(format.format, static_cast<int>(texture.side(0, level)));
  const auto height =
      static_cast<std::size_t>(row_count(format.format, static_cast<int>(texture.side(1, level))));
  const std::size_t rows = height * texture.side(2, level) * texture.faces();
  reader.charge(node, std::uint64_t{row} * rows);

  Bytes bytes;
  for_each_row(node, [&](Row words) { append_words(bytes, words, format); });
  if (bytes.size() == format.block_bytes) {
    texture.images.insert(texture.images.end(), texture.faces(), bytes);
    return;
  }
  if (bytes.size() != std::size_t{format.block_bytes} * texture.faces()) {
    const std::size_t words = row / word_bytes(format);
    const std::string form = fmt::format("{} rows of {} for level {}", rows, words, level);
    for_each_row(node, [&](Row given) { require_length(given, {words}, form); });
    if (bytes.size() != row * rows) {
      node.fail(fmt::format("expected {}, found {} rows", form, bytes.size() / row));
    }
  }
  const auto face = static_cast<std::ptrdiff_t>(bytes.size() / texture.faces());
  for (auto start = bytes.begin(); start != bytes.end(); start += face) {
    texture.images.emplace_back(start, start + face);
  }
}

DWORD full_chain(const Texture& texture) {
  return static_cast<DWORD>(
      std::bit_width(*std::max_element(texture.size.begin(), texture.size.end())));
}

void read_texels(Reader& reader, const Node& table, Texture& texture) {
  const FormatInfo& format = *find_format(texture.format);
  const Node& texels = table.get("texels");
  if (texture.size[0] == 0) {
    if (texture.type == D3DRTYPE_VOLUMETEXTURE) table.fail("a volume needs a 'size'");
    take_size_from_rows(texels, format, texture);
  }
  read_level(reader, texels, format, texture);
  if (const Node* mips = table.find("mips")) {
    if (mips->elements().size() >= full_chain(texture)) {
      mips->fail(fmt::format("this size has only {} further levels", full_chain(texture) - 1));
    }
    for (const Node& level : mips->elements()) read_level(reader, level, format, texture);
  }
}

void read_render_target(Reader& reader, const Node& table, Texture& texture) {
  texture.render_target = word_of(table.get("usage")).name(kUsages) == D3DUSAGE_RENDERTARGET;
  if (texture.type == D3DRTYPE_VOLUMETEXTURE) table.fail("a volume cannot be a render target");
  if (texture.size[0] == 0) table.fail("a render target needs a 'size'");
  if (const Node* depth = table.find("depth")) texture.depth = read_depth_format(*depth);
  const Node* levels = table.find("levels");
  texture.levels = levels ? word_of(*levels).integer(0, full_chain(texture)) : 1;
  if (texture.levels == 0) texture.levels = full_chain(texture);
  const auto row =
      row_bytes(find_format(texture.format)->format, static_cast<int>(texture.size[0]));
  reader.charge(table, std::uint64_t{row} * texture.size[1] * texture.faces());
}

// Each kind of texture has keys of its own.
void check_texture_keys(const Node& table) {
  table.allow({"file", "filter", "mip_filter", "color_key", "texels", "mips", "usage", "depth",
               "type", "format", "size", "levels", "lod"});
  const auto count = [&](std::string_view key) { return table.find(key) ? 1 : 0; };
  if (count("file") + count("texels") + count("usage") != 1) {
    table.fail("a texture has exactly one of 'file', 'texels' and 'usage'");
  }
  for (const auto& [key, owner] : {std::pair{"filter", "file"},
                                   {"mip_filter", "file"},
                                   {"color_key", "file"},
                                   {"mips", "texels"},
                                   {"depth", "usage"}}) {
    if (count(key) > count(owner)) table.get(key).fail(fmt::format("it goes with '{}'", owner));
  }
  if (count("levels") + count("texels") == 2) table.get("levels").fail("list the levels in 'mips'");
}

void read_texture_table(Reader& reader, const Node& table, Texture& texture) {
  check_texture_keys(table);
  const Node* file = table.find("file");
  const D3DXIMAGE_INFO info = file ? read_image_file(reader, *file, texture) : D3DXIMAGE_INFO{};
  if (const Node* node = table.find("type")) {
    const auto type = static_cast<D3DRESOURCETYPE>(word_of(*node).name(texture_types()));
    if (file && type != texture.type)
      node->fail("the file holds a " + name_of(texture_types(), texture.type));
    texture.type = type;
  }
  if (!file) texture.format = D3DFMT_A8R8G8B8;
  if (const Node* node = table.find("format")) {
    texture.format = static_cast<D3DFORMAT>(word_of(*node).name(color_formats()));
  }
  if (const Node* node = table.find("size")) read_size(*node, texture);
  if (const Node* node = table.find("lod")) texture.lod = word_of(*node).integer(0, kMaxLevels);
  if (const Node* node = table.find("levels"))
    texture.levels = word_of(*node).integer(0, kMaxLevels);
  if (const Node* node = table.find("filter"))
    texture.filter = word_of(*node).flags(image_filters());
  if (const Node* node = table.find("mip_filter")) {
    texture.mip_filter = word_of(*node).flags(image_filters());
  }
  if (const Node* node = table.find("color_key")) texture.color_key = read_color(words_of(*node));
  if (file) charge_for_image(reader, *file, info, texture);
  if (table.find("texels")) read_texels(reader, table, texture);
  if (table.find("usage")) read_render_target(reader, table, texture);
}

bool is_new_file_name(const NameIndex& index, const Node& name) {
  return !index.has(name.string()) && name.text.find('.') != std::string::npos;
}

}  // namespace

void add_texture(Reader& reader, const std::string& name, const Node& definition) {
  Texture texture;
  texture.name = name;
  if (definition.kind == NodeKind::kString) {
    charge_for_image(reader, definition, read_image_file(reader, definition, texture), texture);
  } else {
    read_texture_table(reader, definition, texture);
  }
  reader.textures.add(name, reader.scene.textures.size());
  reader.scene.textures.push_back(std::move(texture));
}

void add_palette(Reader& reader, const Node& rows) {
  const std::vector<Word> colors = words_of(rows);
  std::array<PALETTEENTRY, 256> palette{};
  if (colors.size() > palette.size()) rows.fail("a palette has at most 256 colours");
  for (std::size_t i = 0; i < palette.size(); ++i) {
    const D3DCOLOR color = i < colors.size() ? colors[i].color() : 0xFFFFFFFF;
    const auto byte = [color](int shift) { return static_cast<BYTE>(color >> shift); };
    palette[i] = {byte(16), byte(8), byte(0), byte(24)};
  }
  reader.palettes.add(rows.key, reader.scene.palettes.size());
  reader.scene.palettes.push_back(palette);
}

void add_model(Reader& reader, const std::string& name, const Node& definition) {
  ModelOptions options;
  const Node* file = &definition;
  if (definition.kind != NodeKind::kString) {
    definition.allow({"file", "texture", "encoding"});
    file = &definition.get("file");
    if (const Node* node = definition.find("texture")) options.texture = reader.path_of(*node);
    if (const Node* node = definition.find("encoding")) options.encoding = node->string();
  }
  const std::filesystem::path path = reader.path_of(*file);
  const Model& model = adopt_model(
      reader.scene, name, at_line_of(*file, [&] { return reader.source.model(path, options); }));
  reader.charge(*file, std::uint64_t{model.triangle_count()} * 3 * sizeof(DWORD));
  for (const ModelTexture& texture : model.textures()) {
    reader.charge(*file, decoded_bytes(texture.width, texture.height));
  }
  reader.models.add(name, reader.scene.models.size() - 1);
}

std::size_t use_texture(Reader& reader, const Node& name) {
  if (is_new_file_name(reader.textures, name)) add_texture(reader, name.text, name);
  return reader.textures.find(name);
}

std::size_t use_model(Reader& reader, const Node& name) {
  if (is_new_file_name(reader.models, name)) add_model(reader, name.text, name);
  return reader.models.find(name);
}

}  // namespace rast8::scene
