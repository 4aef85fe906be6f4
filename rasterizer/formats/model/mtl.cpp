// Reads .mtl files with tinyobjloader, once their statements are in the form that it reads rightly.
#include "formats/model/mtl.h"

#include <algorithm>
#include <sstream>

#include "formats/file/file.h"
#include "formats/file/path.h"
#include "formats/model/number.h"
#include "formats/model/obj_library.h"

namespace rast8::formats {
namespace {

// The library takes a damaged or missing number for zero. A colour of one number is a grey.
std::string checked_numbers(std::string_view fields, int count) {
  std::string_view field = take_field(fields);
  const bool is_single = trimmed(fields).empty();
  std::string numbers;
  for (int i = 0; i < count; ++i) {
    if (i > 0 && !is_single) field = take_field(fields);
    parse_field(field);
    numbers.append(" ").append(field);
  }
  return numbers;
}

// Empty for a statement that has no part in the picture.
std::string plain_statement(std::string_view line, Model& model) {
  const std::string_view keyword = take_field(line);
  const auto is_keyword = [&](std::string_view name) { return equal_ignoring_case(keyword, name); };
  // A material that gives no colour is white, where the library would make it black.
  if (is_keyword("newmtl")) return "newmtl " + std::string(trimmed(line)) + "\nKd 1 1 1";
  if (is_keyword("map_Kd")) return "map_Kd " + std::string(trimmed(line));

  line = trimmed(line.substr(0, line.find('#')));
  for (const std::string_view name : {"Kd", "Ks", "Ke", "Ns", "d", "Tr"}) {
    if (!is_keyword(name) || line.empty()) continue;
    for (const std::string_view form : {"spectral", "xyz", "-halo"}) {
      if (!line.starts_with(form)) continue;
      model.warn("a material's " + in_quotes(std::string(name).append(" ").append(form)) +
                 " is left out");
      return {};
    }
    return std::string(name) + checked_numbers(line, name[0] == 'K' ? 3 : 1);
  }
  return {};
}

std::string plain_statements(std::string_view text, Model& model) {
  std::string plain;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find_first_of("\r\n", start), text.size());
    try {
      plain += plain_statement(text.substr(start, end - start), model) + '\n';
    } catch (const Error& error) {
      throw error.in(line_at(text, start));
    }
  }
  return plain;
}

Material convert_material(const tinyobj::material_t& source, const std::filesystem::path& folder) {
  const auto color = [](const float* c) {
    return std::array{finite_float(c[0]), finite_float(c[1]), finite_float(c[2])};
  };
  // Maya writes a black Kd where the texture gives the colour.
  const bool is_all_texture =
      !source.diffuse_texname.empty() && color(source.diffuse) == std::array<float, 3>{};
  const auto [red, green, blue] =
      is_all_texture ? std::array{1.f, 1.f, 1.f} : color(source.diffuse);
  return {.name = std::string(trimmed(source.name)),
          .diffuse = {red, green, blue, finite_float(source.dissolve)},
          .specular = color(source.specular),
          .emissive = color(source.emission),
          .power = finite_float(source.shininess),
          .texture = source.diffuse_texname,
          .folder = folder};
}

}  // namespace

void parse_mtl(std::string_view text, const std::filesystem::path& folder, Model& model) {
  std::istringstream stream(plain_statements(without_byte_order_mark(text), model));
  std::map<std::string, int> names;
  std::vector<tinyobj::material_t> materials;
  tinyobj::LoadMtl(&names, &materials, &stream, nullptr, nullptr);
  for (const tinyobj::material_t& material : materials) {
    if (!material.name.empty()) model.materials.push_back(convert_material(material, folder));
  }
}

void read_mtl(const std::filesystem::path& file, const std::string& encoding, Model& model) {
  std::string text(as_text(read_file(file)));
  naming_file(file, [&] {
    if (!encoding.empty()) text = decode_text(text, encoding);
    parse_mtl(text, file.parent_path(), model);
  });
}

}  // namespace rast8::formats
