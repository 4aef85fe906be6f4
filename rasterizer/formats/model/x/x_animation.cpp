// Reads animation sets.
#include <algorithm>
#include <map>

#include "formats/model/x/x_reader.h"

namespace rast8::formats {
namespace {

constexpr double kDefaultTicksPerSecond = 4800;  // D3DX's.

template <std::size_t kSize>
void read_keys(XValues& values, std::vector<Key<kSize>>& keys) {
  for (std::uint32_t left = values.count(1, "keys"); left > 0 && values.more(); --left) {
    const double tick = values.any_number();
    const std::uint32_t size = values.integer();
    if (size < kSize) {
      values.fail("a key of this kind has " + std::to_string(kSize) + " numbers, not " +
                  std::to_string(size));
    }
    keys.push_back({finite_float(tick) == 0 ? 0 : tick, values.numbers<kSize>()});
    for (std::size_t extra = kSize; extra < size; ++extra) values.any_number();
  }
}

void read_key_list(XValues values, Track& track) {
  switch (values.index(5, "kinds of key")) {
    case 0: read_keys(values, track.rotations); break;
    case 1: read_keys(values, track.scales); break;
    case 2: read_keys(values, track.positions); break;
    default: read_keys(values, track.matrices);  // Documented as 3, and written as 4.
  }
}

// Sorts the keys, and returns the last tick.
double finish_track(Track& track) {
  // The file has w first, and turns the other way round from D3DXMatrixRotationQuaternion.
  for (Key<4>& key : track.rotations) {
    const auto [w, x, y, z] = key.value;
    key.value = {-x, -y, -z, w};
  }
  const auto sort = [](auto& keys) {
    std::stable_sort(keys.begin(), keys.end(), [](auto& a, auto& b) { return a.tick < b.tick; });
    return keys.empty() ? 0 : keys.back().tick;
  };
  return std::max(
      {sort(track.rotations), sort(track.scales), sort(track.positions), sort(track.matrices)});
}

class XAnimationReader {
 public:
  explicit XAnimationReader(XReader& reader) : reader_(reader), file_(reader.file()) {}

  void read() {
    // A rate holds for the sets after it. The first also holds for those before it.
    const auto is_rate = [](const XObject& object) { return object.is("AnimTicksPerSecond"); };
    const auto first_rate = std::ranges::find_if(file_.objects(), is_rate);
    if (first_rate != file_.objects().end()) read_rate(*first_rate);

    std::vector<bool> is_in_a_set(file_.objects().size());
    for (const XObject& object : file_.objects()) {
      if (is_rate(object)) read_rate(object);
      if (!object.is("AnimationSet")) continue;
      const std::vector<const XObject*> members = reader_.children(object);
      for (const XObject* member : members) {
        if (!member->is_reference()) is_in_a_set[member->target] = true;
      }
      add_set(object.name, members);
    }
    std::vector<const XObject*> loose;
    for (const XObject& object : file_.objects()) {
      if (object.is("Animation") && !is_in_a_set[object.target]) loose.push_back(&object);
    }
    if (!loose.empty()) add_set("", loose);
  }

 private:
  void read_rate(const XObject& object) {
    const float rate = reader_.values(object).number();
    ticks_per_second_ = rate > 0 ? rate : kDefaultTicksPerSecond;
  }

  void add_set(const std::string& name, const std::vector<const XObject*>& members) {
    std::map<XId, Track> tracks;
    std::vector<Track> without_frames;
    for (const XObject* member : members) {
      if (member->is("AnimTicksPerSecond")) read_rate(*member);
      if (!member->is("Animation")) continue;
      const XId frame = frame_of(*member);
      Track& track = frame == kNoIndex ? without_frames.emplace_back() : tracks[frame];
      track.source = frame;
      for (const XObject* child : reader_.children(*member)) {
        if (child->is("AnimationKey")) read_key_list(reader_.values(*child), track);
      }
    }

    Animation animation{.name = name, .ticks_per_second = ticks_per_second_, .tracks = {}};
    for (auto& [frame, track] : tracks) animation.tracks.push_back(std::move(track));
    std::ranges::move(without_frames, std::back_inserter(animation.tracks));
    for (Track& track : animation.tracks) {
      animation.last_tick = std::max(animation.last_tick, finish_track(track));
    }
    reader_.model().animations.push_back(std::move(animation));
  }

  XId frame_of(const XObject& animation) {
    for (const XObject* child : reader_.children(animation)) {
      if (child->is("Frame")) return child->target;
    }
    return kNoIndex;
  }

  XReader& reader_;
  const XFile& file_;
  double ticks_per_second_ = kDefaultTicksPerSecond;
};

}  // namespace

void read_x_animations(XReader& reader) { XAnimationReader(reader).read(); }

}  // namespace rast8::formats
