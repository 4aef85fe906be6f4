// Reads values that may be key-framed.
#include <algorithm>
#include <bit>

#include "app/scene/read/reader.h"

namespace rast8::scene {
namespace {

bool has_keys(const Node& node) {
  return node.kind == NodeKind::kTable && (node.find("keys") || node.find("loop"));
}

// Calls `read_value` for the constant, or for each key.
KeyTimes read_keys(Reader& reader, const Node& node, const std::function<void(Row)>& read_value) {
  KeyTimes times;
  if (node.kind != NodeKind::kTable) {
    read_value(words_of(node));
    return times;
  }
  node.allow({"keys", "loop"});
  if (const Node* loop = node.find("loop")) times.loop = word_of(*loop).boolean();
  for_each_row(node.get("keys"), [&](Row row) {
    if (row.size() < 2) row[0].fail("a key is a time and then a value");
    const double time = row[0].finite();
    if (!times.seconds.empty() && time < times.seconds.back()) {
      row[0].fail("this key's time is before the last one's");
    }
    times.seconds.push_back(time);
    read_value(row.subspan(1));
  });
  if (times.seconds.empty()) node.fail("it has no keys");
  reader.scene.duration = std::max(reader.scene.duration, times.seconds.back());
  return times;
}

template <std::size_t N, class Convert>
Track<N> read_track(Reader& reader, const Node& node, Convert convert) {
  Track<N> track{{}, {}};
  track.times = read_keys(reader, node, [&](Row row) { track.values.push_back(convert(row)); });
  return track;
}

// `count` numbers, and zeros after them.
template <std::size_t N>
Track<N> read_numbers(Reader& reader, const Node& node, std::size_t count, std::string_view form) {
  return read_track<N>(reader, node, [&](Row row) {
    require_length(row, {count}, form);
    std::array<float, N> numbers{};
    for (std::size_t i = 0; i < count; ++i) numbers[i] = row[i].real();
    return numbers;
  });
}

template <std::size_t N>
Track<N> read_angles(Reader& reader, const Node& node) {
  return read_track<N>(reader, node, [](Row row) {
    require_length(row, {1}, "an angle");
    return std::array<float, N>{row[0].angle()};
  });
}

ColorTrack::Value color_channels(Row row) {
  require_length(row, {1, 3, 4}, "0xAARRGGBB, [r, g, b] or [r, g, b, a]");
  if (row.size() == 1) return unpack_color(row[0].color());
  return {row[0].real(), row[1].real(), row[2].real(), row.size() == 4 ? row[3].real() : 1};
}

ColorTrack::Value unit_channels(Row row) {
  const ColorTrack::Value color = color_channels(row);
  if (std::ranges::any_of(color, [](float c) { return c < 0 || c > 1; })) {
    row[0].fail("this colour's channels run from 0 to 1");
  }
  return color;
}

Transform::Factor read_matrix(Reader& reader, const Node& node) {
  return {Transform::Kind::kMatrix, read_numbers<16>(reader, node, 16, "a matrix of 16 numbers")};
}

void add_factors(Reader& reader, const Node& table, Transform& transform) {
  using Kind = Transform::Kind;
  table.allow({"matrix", "scale", "rotate_x", "rotate_y", "rotate_z", "translate"});
  auto& factors = transform.factors;
  if (const Node* node = table.find("matrix")) factors.push_back(read_matrix(reader, *node));
  if (const Node* node = table.find("scale")) {
    const auto convert = [](Row row) {
      require_length(row, {1, 3}, "one number or [x, y, z]");
      return Track<16>::Value{row.front().real(), row[row.size() / 2].real(), row.back().real()};
    };
    factors.push_back({Kind::kScale, read_track<16>(reader, *node, convert)});
  }
  for (const auto& [key, kind] : {std::pair{"rotate_x", Kind::kRotateX},
                                  {"rotate_y", Kind::kRotateY},
                                  {"rotate_z", Kind::kRotateZ}}) {
    if (const Node* node = table.find(key))
      factors.push_back({kind, read_angles<16>(reader, *node)});
  }
  if (const Node* node = table.find("translate")) {
    factors.push_back({Kind::kTranslate, read_numbers<16>(reader, *node, 3, "[x, y, z]")});
  }
}

DWORD state_bits(Row row, const StateInfo& state) {
  if (state.kind != ValueKind::kColor) require_length(row, {1}, "one value");
  switch (state.kind) {
    case ValueKind::kBool: return row[0].boolean() ? TRUE : FALSE;
    case ValueKind::kEnum: return row[0].name(state.values);
    case ValueKind::kFlags: return row[0].flags(state.values);
    case ValueKind::kFloat: return std::bit_cast<DWORD>(row[0].real());
    case ValueKind::kColor: return read_color(row);
    case ValueKind::kInteger:
    case ValueKind::kMask: break;
  }
  return row[0].integer();
}

}  // namespace

Scalar read_scalar(Reader& reader, const Node& node) {
  return read_numbers<1>(reader, node, 1, "a number");
}

Scalar read_angle(Reader& reader, const Node& node) { return read_angles<1>(reader, node); }

Track<3> read_vector(Reader& reader, const Node& node) {
  return read_numbers<3>(reader, node, 3, "[x, y, z]");
}

Track<4> read_plane(Reader& reader, const Node& node) {
  return read_numbers<4>(reader, node, 4, "a plane, [a, b, c, d]");
}

ColorTrack read_color(Reader& reader, const Node& node) {
  return read_track<4>(reader, node, color_channels);
}

D3DCOLOR read_color(Row row) { return pack_color(unit_channels(row)); }

ColorTrack read_clear_color(Reader& reader, const Node& node) {
  return read_track<4>(reader, node, unit_channels);
}

Transform read_transform(Reader& reader, const Node& node) {
  Transform transform;
  const bool is_list = node.kind == NodeKind::kArray && !node.children.empty() &&
                       node.children[0].kind == NodeKind::kTable;
  if (is_list) {
    for (const Node& table : node.children) add_factors(reader, table, transform);
  } else if (node.kind == NodeKind::kTable && !has_keys(node)) {
    add_factors(reader, node, transform);
  } else {
    transform.factors.push_back(read_matrix(reader, node));
  }
  return transform;
}

StateValue read_state(Reader& reader, const Node& node, const StateInfo& state) {
  StateValue value{state.kind, {}, {}};
  const auto add = [&](Row row) { value.values.push_back(state_bits(row, state)); };
  if (node.kind == NodeKind::kString) {  // Flags have spaces in them, so it is not a block.
    add(std::array{word_of(node)});
  } else {
    value.times = read_keys(reader, node, add);
  }
  return value;
}

}  // namespace rast8::scene
