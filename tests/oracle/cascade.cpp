#include "tests/oracle/cascade.h"

namespace rast8::test::oracle {
namespace {

// What arguments read, indexed by D3DTA_DIFFUSE to D3DTA_TEMP.
using Registers = std::array<Color, D3DTA_TEMP + 1>;
// ARG0, ARG1 and ARG2.
using Arguments = std::array<Color, 3>;

Color read_argument(const Registers& registers, DWORD argument) {
  const Color& color = registers[argument & D3DTA_SELECTMASK];
  return each_channel([&](std::size_t c) {
    const Range value = color[argument & D3DTA_ALPHAREPLICATE ? kAlpha : c];
    return argument & D3DTA_COMPLEMENT ? 1 - value : value;
  });
}

Range dot_product(const Color& a, const Color& b) {
  Range sum = 0;
  for (std::size_t c = 0; c < 3; ++c) sum = sum + (a[c] - 0.5) * (b[c] - 0.5);
  return 4 * sum;
}

Range operate(DWORD op, const Arguments& arguments, const Registers& registers,
              std::size_t channel) {
  const Range a0 = arguments[0][channel];
  const Range a1 = arguments[1][channel];
  const Range a2 = arguments[2][channel];
  const Range a1_alpha = arguments[1][kAlpha];
  switch (op) {
    case D3DTOP_SELECTARG2: return a2;
    case D3DTOP_MODULATE: return a1 * a2;
    case D3DTOP_MODULATE2X: return 2 * a1 * a2;
    case D3DTOP_MODULATE4X: return 4 * a1 * a2;
    case D3DTOP_ADD: return a1 + a2;
    case D3DTOP_ADDSIGNED: return a1 + a2 - 0.5;
    case D3DTOP_ADDSIGNED2X: return 2 * (a1 + a2 - 0.5);
    case D3DTOP_SUBTRACT: return a1 - a2;
    case D3DTOP_ADDSMOOTH: return mix(a2, 1, a1);
    case D3DTOP_BLENDDIFFUSEALPHA: return mix(a2, a1, registers[D3DTA_DIFFUSE][kAlpha]);
    case D3DTOP_BLENDTEXTUREALPHA: return mix(a2, a1, registers[D3DTA_TEXTURE][kAlpha]);
    case D3DTOP_BLENDFACTORALPHA: return mix(a2, a1, registers[D3DTA_TFACTOR][kAlpha]);
    case D3DTOP_BLENDCURRENTALPHA: return mix(a2, a1, registers[D3DTA_CURRENT][kAlpha]);
    case D3DTOP_BLENDTEXTUREALPHAPM: return a1 + a2 * (1 - registers[D3DTA_TEXTURE][kAlpha]);
    case D3DTOP_MODULATEALPHA_ADDCOLOR: return a1 + a1_alpha * a2;
    case D3DTOP_MODULATEINVALPHA_ADDCOLOR: return a1 + (1 - a1_alpha) * a2;
    case D3DTOP_MODULATECOLOR_ADDALPHA: return a1 * a2 + a1_alpha;
    case D3DTOP_MODULATEINVCOLOR_ADDALPHA: return (1 - a1) * a2 + a1_alpha;
    case D3DTOP_DOTPRODUCT3: return dot_product(arguments[1], arguments[2]);
    case D3DTOP_MULTIPLYADD: return a0 + a1 * a2;
    case D3DTOP_LERP: return mix(a2, a1, a0);
    default: return a1;
  }
}

// Operations that have nothing to round.
bool is_exact(DWORD op) {
  return op == D3DTOP_SELECTARG1 || op == D3DTOP_SELECTARG2 || op == D3DTOP_PREMODULATE ||
         op == D3DTOP_ADD || op == D3DTOP_SUBTRACT;
}

bool is_bump(DWORD op) { return op == D3DTOP_BUMPENVMAP || op == D3DTOP_BUMPENVMAPLUMINANCE; }

// `inputs` is `registers` as operations see them: premodulated, and with no negative values.
Color combine(const StageTable& stage, const Registers& registers, const Registers& inputs) {
  const auto apply = [&](DWORD op, const std::array<D3DTEXTURESTAGESTATETYPE, 3>& names) {
    const Arguments arguments = {read_argument(inputs, stage[names[0]]),
                                 read_argument(inputs, stage[names[1]]),
                                 read_argument(inputs, stage[names[2]])};
    return each_channel([&](std::size_t c) {
      return after_step(operate(op, arguments, inputs, c), is_exact(op) ? 0 : 1);
    });
  };
  Color result =
      apply(stage[D3DTSS_COLOROP], {D3DTSS_COLORARG0, D3DTSS_COLORARG1, D3DTSS_COLORARG2});
  if (stage[D3DTSS_COLOROP] == D3DTOP_DOTPRODUCT3) return result;
  const DWORD op = stage[D3DTSS_ALPHAOP];
  result[kAlpha] = op == D3DTOP_DISABLE || is_bump(op)
                       ? registers[stage[D3DTSS_RESULTARG]][kAlpha]
                       : apply(op, {D3DTSS_ALPHAARG0, D3DTSS_ALPHAARG1, D3DTSS_ALPHAARG2})[kAlpha];
  return result;
}

// `bump` is the sample of the stage before, whose states are `bump_stage`.
Color sample_bumped(const Sampler& sampler, std::optional<Footprint> footprint,
                    const StageTable& bump_stage, const Color& bump) {
  if (footprint) {
    const auto m = [&](D3DTEXTURESTAGESTATETYPE element) { return bump_stage.number(element); };
    Coords& at = footprint->at;
    at[0] = at[0] + bump[0] * m(D3DTSS_BUMPENVMAT00) + bump[1] * m(D3DTSS_BUMPENVMAT10);
    at[1] = at[1] + bump[0] * m(D3DTSS_BUMPENVMAT01) + bump[1] * m(D3DTSS_BUMPENVMAT11);
    // The rest of the quad has been moved too, by amounts that this pixel does not know.
    footprint->slope_error = kInfinite;
  }
  const Color color = sampler.sample(footprint);
  if (bump_stage[D3DTSS_COLOROP] == D3DTOP_BUMPENVMAP) return color;
  const Range scale = after_step(bump[2] * bump_stage.number(D3DTSS_BUMPENVLSCALE) +
                                 bump_stage.number(D3DTSS_BUMPENVLOFFSET));
  return each_channel([&](std::size_t c) { return after_step(color[c] * scale); });
}

Color run_stages(const State& state, const Samplers& samplers, const Fragment& fragment) {
  Registers registers{};
  registers[D3DTA_DIFFUSE] = registers[D3DTA_CURRENT] = fragment.diffuse;
  registers[D3DTA_SPECULAR] = fragment.specular;
  registers[D3DTA_TFACTOR] = color_of(state[D3DRS_TEXTUREFACTOR]);
  const StageTable none;
  for (std::size_t i = 0; i < state.stage_count; ++i) {
    const StageTable& stage = state.stages[i];
    const StageTable& before = i > 0 ? state.stages[i - 1] : none;
    const std::optional<Sampler>& sampler = samplers[i];
    Color& texture = registers[D3DTA_TEXTURE];
    if (!sampler) {
      texture = {0, 0, 0, 1};
    } else if (is_bump(before[D3DTSS_COLOROP])) {
      texture = sample_bumped(*sampler, fragment.footprints[i], before, texture);
    } else {
      texture = sampler->sample(fragment.footprints[i]);
    }
    if (is_bump(stage[D3DTSS_COLOROP])) continue;

    Registers inputs = registers;
    for (std::size_t c = 0; c < 4; ++c) {
      inputs[D3DTA_TEXTURE][c] = after_step(texture[c], 0.5);
      if (!sampler || before[c == kAlpha ? D3DTSS_ALPHAOP : D3DTSS_COLOROP] != D3DTOP_PREMODULATE)
        continue;
      inputs[D3DTA_CURRENT][c] = after_step(inputs[D3DTA_CURRENT][c] * inputs[D3DTA_TEXTURE][c]);
    }
    registers[stage[D3DTSS_RESULTARG]] = combine(stage, registers, inputs);
  }
  return registers[D3DTA_CURRENT];
}

Range fog_factor_at(const State& state, const Fragment& fragment) {
  const DWORD mode = state[D3DRS_FOGTABLEMODE];
  if (mode == D3DFOG_NONE) {
    return state.has_vertex_fog() || state.has(D3DFVF_SPECULAR) ? fragment.specular[kAlpha] : 1;
  }
  const Matrix& m = state.projection;
  const bool affine = m[0][3] == 0 && m[1][3] == 0 && m[2][3] == 0 && m[3][3] == 1;
  const Range distance = affine ? hull(fragment.z, clamp(fragment.z)) : fragment.w;
  return after_step(
      hull(state.fog_factor(mode, distance.low), state.fog_factor(mode, distance.high)));
}

}  // namespace

Color shade_fragment(const State& state, const Samplers& samplers, const Fragment& fragment) {
  Color color = run_stages(state, samplers, fragment);
  if (state[D3DRS_SPECULARENABLE]) {
    for (std::size_t c = 0; c < 3; ++c) color[c] = after_step(color[c] + fragment.specular[c], 0);
  }
  if (state[D3DRS_FOGENABLE]) {
    const Range factor = fog_factor_at(state, fragment);
    for (std::size_t c = 0; c < 3; ++c) {
      color[c] = after_step(mix(channel_of(state[D3DRS_FOGCOLOR], c), color[c], factor));
    }
  }
  return color;
}

}  // namespace rast8::test::oracle
