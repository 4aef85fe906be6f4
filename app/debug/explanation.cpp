// Words for the values that the pipeline recorded. Nothing is computed here: the call's state only
// names the operation that lies between one value and the next.
#include "app/debug/explanation.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/scene/names.h"
#include "base/pixel_format.h"

namespace rast8::debug {
namespace {

using Outcome = PixelEvent::Outcome;

std::string value_text(std::span<const scene::StateInfo> table, const StateValues& values,
                       DWORD id) {
  return scene::format_value(*scene::find_state(table, id), values.at(id));
}

std::string stage_value(const DeviceState::Stage& stage, D3DTEXTURESTAGESTATETYPE type) {
  return value_text(scene::stage_states(), stage.states, type);
}

// The four states that make a stage's colour, or its alpha.
struct Combiner {
  D3DTEXTURESTAGESTATETYPE operation, arg0, arg1, arg2;
};
constexpr Combiner kColorCombiner{D3DTSS_COLOROP, D3DTSS_COLORARG0, D3DTSS_COLORARG1,
                                  D3DTSS_COLORARG2};
constexpr Combiner kAlphaCombiner{D3DTSS_ALPHAOP, D3DTSS_ALPHAARG0, D3DTSS_ALPHAARG1,
                                  D3DTSS_ALPHAARG2};

// Such as "MODULATE(TEXTURE, CURRENT)".
std::string operation_text(const DeviceState::Stage& stage, const Combiner& combiner) {
  std::vector<D3DTEXTURESTAGESTATETYPE> arguments{combiner.arg1, combiner.arg2};
  switch (stage.states.at(combiner.operation)) {
    case D3DTOP_BUMPENVMAP:
    case D3DTOP_BUMPENVMAPLUMINANCE: return stage_value(stage, combiner.operation);
    case D3DTOP_SELECTARG1: arguments = {combiner.arg1}; break;
    case D3DTOP_SELECTARG2: arguments = {combiner.arg2}; break;
    case D3DTOP_MULTIPLYADD:
    case D3DTOP_LERP: arguments.insert(arguments.begin(), combiner.arg0); break;
    default: break;
  }
  std::vector<std::string> names(arguments.size());
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = stage_value(stage, arguments[i]);
  return fmt::format("{}({})", stage_value(stage, combiner.operation), fmt::join(names, ", "));
}

// Null if the call had no depth buffer.
const FormatInfo* depth_format(const Call& call) {
  D3DSURFACE_DESC surface{};
  if (call.surfaces.depth) call.surfaces.depth->GetDesc(&surface);
  return find_format(surface.Format);
}

// A fragment's way through the pipeline, in order, as far as it got.
class FragmentRows {
 public:
  FragmentRows(const Event& event, const Call& call)
      : event_(event), state_(*event.state), depth_format_(depth_format(call)) {}

  std::vector<Row> build() && {
    rows_.push_back({"Diffuse", enabled(D3DRS_LIGHTING) && !state_.pretransformed() ? "lit" : "",
                     event_.diffuse});
    for (std::size_t stage = 0; stage < event_.stages.size(); ++stage) add_stage(stage);
    add_specular_and_fog();
    if (add_alpha_test() && add_stencil_test() && add_depth_test()) add_blend();
    if (event_.after.stencil != event_.before.stencil) {
      rows_.push_back(
          {"Stencil", fmt::format("{} becomes {}", event_.before.stencil, event_.after.stencil)});
    }
    return std::move(rows_);
  }

 private:
  bool enabled(D3DRENDERSTATETYPE type) const { return state_.states.at(type) != 0; }
  std::string value(D3DRENDERSTATETYPE type) const {
    return value_text(scene::render_states(), state_.states, type);
  }

  void add_stage(std::size_t index) {
    const StageTrace& trace = event_.stages[index];
    const DeviceState::Stage& stage = state_.stages[index];
    if (trace.texel) {
      const bool is_flat = stage.texture->GetType() == D3DRTYPE_TEXTURE;
      const std::span coordinates(trace.coordinates.data(), is_flat ? 2U : 3U);
      std::string place = fmt::format("at {:.4f}", fmt::join(coordinates, ", "));
      if (stage.states.at(D3DTSS_MIPFILTER) != D3DTEXF_NONE || trace.mip_level != 0) {
        place += fmt::format("\nmip level {:.2f}", trace.mip_level);
      }
      rows_.push_back({fmt::format("Texel {}", index), place, trace.texel});
    }
    std::string operations = operation_text(stage, kColorCombiner);
    if (stage.states.at(D3DTSS_ALPHAOP) != D3DTOP_DISABLE) {
      operations += "\nalpha " + operation_text(stage, kAlphaCombiner);
    }
    rows_.push_back({fmt::format("Stage {}", index), operations, trace.result});
  }

  void add_specular_and_fog() {
    const bool specular = enabled(D3DRS_SPECULARENABLE);
    if (specular) rows_.push_back({"Specular", "added", event_.specular});
    if (event_.fog) {
      rows_.push_back(
          {"Fog", fmt::format("factor {}/255", *event_.fog), state_.states.at(D3DRS_FOGCOLOR)});
    }
    if (specular || event_.fog) rows_.push_back({"Shaded", "", event_.source});
  }

  // False if this is the test that rejected the fragment.
  bool add_test(const char* test, Outcome failure, const std::string& comparison) {
    const bool passed = event_.outcome != failure;
    rows_.push_back({fmt::format("{} {}", test, passed ? "passed" : "failed"), comparison});
    return passed;
  }

  bool add_alpha_test() {
    return !enabled(D3DRS_ALPHATESTENABLE) ||
           add_test("Alpha", Outcome::kFailedAlphaTest,
                    fmt::format("{} {} {}", event_.source >> 24, value(D3DRS_ALPHAFUNC),
                                state_.states.at(D3DRS_ALPHAREF) & 0xFF));
  }

  bool add_stencil_test() {
    const bool has_stencil = depth_format_ != nullptr && depth_format_->stencil_bits > 0;
    return !has_stencil || !enabled(D3DRS_STENCILENABLE) ||
           add_test("Stencil", Outcome::kFailedStencilTest,
                    fmt::format("{} {} {}, mask {:#04x}", value(D3DRS_STENCILREF),
                                value(D3DRS_STENCILFUNC), event_.before.stencil,
                                state_.states.at(D3DRS_STENCILMASK) & 0xFF));
  }

  bool add_depth_test() {
    return depth_format_ == nullptr || !enabled(D3DRS_ZENABLE) ||
           add_test("Depth", Outcome::kFailedDepthTest,
                    fmt::format("{:.8f} {} {:.8f}", event_.depth, value(D3DRS_ZFUNC),
                                event_.before.depth));
  }

  void add_blend() {
    if (enabled(D3DRS_ALPHABLENDENABLE)) {
      rows_.push_back({"Blend over",
                       fmt::format("{}({}, {})", value(D3DRS_BLENDOP), value(D3DRS_SRCBLEND),
                                   value(D3DRS_DESTBLEND)),
                       event_.before.color});
    }
    constexpr DWORD kAllChannels = 0xF;
    const bool masked = (state_.states.at(D3DRS_COLORWRITEENABLE) & kAllChannels) != kAllChannels;
    rows_.push_back({"Result", masked ? "COLORWRITEENABLE " + value(D3DRS_COLORWRITEENABLE) : "",
                     event_.after.color});
  }

  const PixelEvent& event_;
  const DeviceState& state_;
  const FormatInfo* depth_format_;
  std::vector<Row> rows_;
};

std::vector<Row> clear_rows(const PixelEvent& event, const scene::ClearCall& clear) {
  std::vector<Row> rows;
  if (clear.color) rows.push_back({"Colour", "", event.after.color});
  if (clear.z) rows.push_back({"Depth", fmt::format("{:.8f}", event.after.depth)});
  if (clear.stencil) rows.push_back({"Stencil", fmt::format("{}", event.after.stencil)});
  return rows;
}

const char* outcome_text(Outcome outcome) {
  switch (outcome) {
    case Outcome::kFailedAlphaTest: return "failed the alpha test";
    case Outcome::kFailedStencilTest: return "failed the stencil test";
    case Outcome::kFailedDepthTest: return "failed the depth test";
    case Outcome::kWritten: break;
  }
  return "was drawn";
}

}  // namespace

Explanation explain(Debugger& debugger, Pixel pixel) {
  const std::vector<Event> events = debugger.history(pixel);
  Explanation explanation{pixel, debugger.picture(Alpha::kKeep).at(pixel.x, pixel.y), {}};
  for (const Event& event : events) {
    const Call& call = debugger.calls()[event.call];
    const scene::Step& step = debugger.scene().steps[call.step];
    Entry entry{event, debugger.name_of(call), step.line, "cleared", {}};
    if (step.clear) {
      entry.rows = clear_rows(event, *step.clear);
    } else {
      entry.outcome = fmt::format("{} {} {}", primitive_noun(call.drawing), event.primitive,
                                  outcome_text(event.outcome));
      entry.rows = FragmentRows(event, call).build();
    }
    explanation.entries.push_back(std::move(entry));
  }
  return explanation;
}

}  // namespace rast8::debug
