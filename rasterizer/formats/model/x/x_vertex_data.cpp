// Reads FVFData and DeclData: further vertex attributes, stored as rows of DWORDs.
#include <algorithm>
#include <bit>

#include "base/float_color.h"
#include "base/fvf.h"
#include "formats/model/x/x_reader.h"

namespace rast8::formats {
namespace {

struct VertexColumn {
  std::optional<Attribute> use;  // kTexture0 stands for any set.
  std::size_t dwords;
};

// The columns of an FVF code, whose position the data leaves out.
std::vector<VertexColumn> read_fvf_columns(XValues& values) {
  std::vector<VertexColumn> columns;
  for (const FvfElement& element : FvfLayout(values.integer())) {
    if (element.attribute >= Attribute::kNormal) {
      columns.push_back({std::min(element.attribute, Attribute::kTexture0), element.bytes() / 4});
    }
  }
  return columns;
}

// The columns of a Direct3D 9 declaration.
std::vector<VertexColumn> read_declared_columns(XValues& values) {
  constexpr std::size_t kDwordsOfType[] = {1, 2, 3, 4, 1, 1, 1, 2, 1, 1, 2, 1, 2, 1, 1, 1, 2, 0};
  constexpr std::uint32_t kFloat3 = 2, kFloat4 = 3, kPackedColor = 4;
  constexpr std::uint32_t kNormalUsage = 3, kTexCoordUsage = 5, kColorUsage = 10;
  std::vector<VertexColumn> columns;
  for (std::uint32_t left = values.count(4, "vertex elements"); left > 0; --left) {
    const std::uint32_t type = values.index(std::size(kDwordsOfType), "types of vertex element");
    values.integer();  // The tessellator's method.
    const std::uint32_t usage = values.integer();
    const std::uint32_t usage_index = values.integer();
    std::optional<Attribute> use;
    if (usage == kNormalUsage && usage_index == 0 && (type == kFloat3 || type == kFloat4)) {
      use = Attribute::kNormal;
    } else if (usage == kTexCoordUsage && type <= kFloat4) {
      use = Attribute::kTexture0;
    } else if (usage == kColorUsage && usage_index < 2 && type >= kFloat3 && type <= kPackedColor) {
      use = usage_index == 0 ? Attribute::kDiffuse : Attribute::kSpecular;
    }
    if (kDwordsOfType[type] > 0) columns.push_back({use, kDwordsOfType[type]});
  }
  return columns;
}

// `data` starts at the column's first DWORD, in rows that are `stride` apart.
void copy_column(const VertexColumn& column, std::span<const std::uint32_t> data,
                 std::size_t stride, Mesh& mesh) {
  const auto number = [&](std::size_t row, std::size_t i) {
    return finite_float(std::bit_cast<float>(data[row * stride + i]));
  };
  const auto color = [&](std::size_t row) {
    if (column.dwords == 1) return data[row * stride];
    const float alpha = column.dwords == 4 ? number(row, 3) : 1;
    return pack_color({number(row, 0), number(row, 1), number(row, 2), alpha});
  };
  const auto fill = [&](auto& list, std::size_t size, const auto& element) {
    list.resize(size);
    for (std::size_t i = 0; i < size; ++i) list[i] = element(i);
  };
  const std::size_t rows = mesh.positions.size();
  if (!column.use) return;
  switch (*column.use) {
    case Attribute::kNormal:
      fill(mesh.normals, rows,
           [&](std::size_t row) { return Vec3{number(row, 0), number(row, 1), number(row, 2)}; });
      break;
    case Attribute::kDiffuse: fill(mesh.diffuse, rows, color); break;
    case Attribute::kSpecular: fill(mesh.specular, rows, color); break;
    case Attribute::kTexture0:
      mesh.tex_coords.push_back({column.dwords, {}});
      fill(mesh.tex_coords.back().values, rows * column.dwords,
           [&](std::size_t i) { return number(i / column.dwords, i % column.dwords); });
      break;
    default: break;
  }
}

}  // namespace

void read_x_vertex_data(XReader& reader, const XObject& object, Mesh& mesh) {
  if (mesh.positions.empty()) return;
  XValues values = reader.values(object);
  const bool is_fvf = object.is("FVFData");
  const std::vector<VertexColumn> columns =
      is_fvf ? read_fvf_columns(values) : read_declared_columns(values);
  std::vector<std::uint32_t> data;
  for (std::uint32_t left = values.count(1, "DWORDs"); left > 0 && values.more(); --left) {
    data.push_back(values.integer());
  }

  std::size_t row_size = 0;
  for (const VertexColumn& column : columns) row_size += column.dwords;
  const std::size_t stride = data.size() / mesh.positions.size();
  if (stride < row_size) {
    reader.warn(object, "is too short for the mesh's vertices, and is left out");
    return;
  }
  // If an FVF's rows are longer than its columns, they do start with the position.
  std::size_t first = is_fvf ? stride - row_size : 0;
  for (const VertexColumn& column : columns) {
    copy_column(column, std::span(data).subspan(first), stride, mesh);
    first += column.dwords;
  }
}

}  // namespace rast8::formats
