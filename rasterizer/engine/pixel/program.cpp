#include "engine/pixel/program.h"

#include <algorithm>
#include <cstring>
#include <string_view>
#include <type_traits>
#include <utility>

namespace rast8::engine {
namespace {

// Builds a graph of steps in which equal steps are one, so that a stage whose colour and alpha
// operations agree costs a single step, and then drops what the output does not need.
class ProgramBuilder {
 public:
  explicit ProgramBuilder(const ProgramKey& key) : key_(key) {
    if (key.diffuse_is_white) diffuse_ = both(step(StepOp::kWhite));
    current_ = diffuse_;
    temp_ = both(step(StepOp::kZero));
  }

  Program build() {
    for (std::size_t stage = 0; stage < kStageCount; ++stage) {
      if (key_.stages[stage].color.op == StageOp::kDisable) break;
      add_stage(stage);
    }
    if (key_.adds_specular) current_.rgb = step(StepOp::kAdd, current_.rgb, kSpecularRegister);
    if (key_.fog != FogSource::kNone) {
      fog_factor_ = key_.fog == FogSource::kTable ? step(StepOp::kTableFog) : kSpecularRegister;
      current_.rgb = step(StepOp::kFog, current_.rgb, *fog_factor_);
    }
    if (!key_.needs_rgb) current_.rgb = key_.needs_alpha ? current_.alpha : step(StepOp::kZero);
    if (!key_.needs_alpha) current_.alpha = current_.rgb;
    return keep_needed();
  }

 private:
  // The graph's nodes are numbered more widely than the registers that survive.
  using Node = std::size_t;
  static constexpr Node kNoNode = ~Node{0};
  struct Value {
    Node rgb, alpha;
  };
  struct Expression {
    StepOp op = StepOp::kInterpolated;
    std::array<Node, 3> operands = {kNoNode, kNoNode, kNoNode};
    std::size_t stage = 0;
    bool operator==(const Expression&) const = default;
  };
  struct StageValues {
    std::optional<Node> sample;
    Node texel;
    Value result;
  };

  static Value both(Node node) { return {node, node}; }

  Node intern(const Expression& expression) {
    const auto found = std::ranges::find(nodes_, expression);
    if (found != nodes_.end()) return static_cast<Node>(found - nodes_.begin());
    nodes_.push_back(expression);
    return nodes_.size() - 1;
  }

  Node step(StepOp op, Node a = kNoNode, Node b = kNoNode, Node c = kNoNode) {
    if (op == StepOp::kModulate && nodes_[a].op == StepOp::kWhite) return b;
    if (op == StepOp::kModulate && nodes_[b].op == StepOp::kWhite) return a;
    return intern({op, {a, b, c}});
  }

  void add_stage(std::size_t index) {
    const ProgramKey::StageKey& stage = key_.stages[index];
    const bool textured = stage.texel != TexelKind::kNoTexture;
    sample(index);
    argument_current_ = current_;
    if (index > 0 && textured) premodulate(key_.stages[index - 1]);

    Value& destination = stage.writes_temp ? temp_ : current_;
    Value result = destination;
    if (!is_bump(stage.color.op)) {
      result.rgb = combine(stage.color, &Value::rgb);
      if (stage.color.op == StageOp::kDotProduct3) {
        result.alpha = result.rgb;
      } else if (stage.alpha.op != StageOp::kDisable && !is_bump(stage.alpha.op)) {
        result.alpha = combine(stage.alpha, &Value::alpha);
      }
    }
    destination = result;
    stages_.push_back({raw_texel_, texture_, result});
  }

  static bool is_bump(StageOp op) {
    return op == StageOp::kBumpEnvMap || op == StageOp::kBumpEnvMapLuminance;
  }

  void sample(std::size_t stage) {
    const std::optional<Node> previous = std::exchange(raw_texel_, std::nullopt);
    const TexelKind kind = key_.stages[stage].texel;
    if (kind == TexelKind::kNoTexture) {
      texture_ = step(StepOp::kOpaqueBlack);
      return;
    }
    const StageOp previous_op = previous ? key_.stages[stage - 1].color.op : StageOp::kDisable;
    const Node bump = is_bump(previous_op) ? previous.value_or(kNoNode) : kNoNode;
    const StepOp op = bump == kNoNode ? StepOp::kSample : StepOp::kSampleBumped;
    texture_ = intern({op, {bump, kNoNode, kNoNode}, stage});
    raw_texel_ = texture_;
    if (kind == TexelKind::kSigned) {
      texture_ = intern({StepOp::kUnbias, {texture_, kNoNode, kNoNode}, stage});
    }
    if (previous_op == StageOp::kBumpEnvMapLuminance) {
      texture_ = intern({StepOp::kLuminance, {texture_, bump, kNoNode}, stage});
    }
  }

  void premodulate(const ProgramKey::StageKey& previous) {
    if (previous.color.op == StageOp::kPremodulate) {
      argument_current_.rgb = step(StepOp::kModulate, current_.rgb, texture_);
    }
    if (previous.alpha.op == StageOp::kPremodulate) {
      argument_current_.alpha = step(StepOp::kModulate, current_.alpha, texture_);
    }
  }

  Value source(ArgumentSource source) {
    switch (source) {
      case ArgumentSource::kDiffuse: return diffuse_;
      case ArgumentSource::kTexture: return both(texture_);
      case ArgumentSource::kFactor: return both(step(StepOp::kFactor));
      case ArgumentSource::kSpecular: return both(kSpecularRegister);
      case ArgumentSource::kTemp: return temp_;
      default: return argument_current_;
    }
  }

  Value argument(const Argument& argument) {
    Value value = source(argument.source);
    if (argument.replicate_alpha) value.rgb = step(StepOp::kReplicateAlpha, value.alpha);
    if (!argument.complement) return value;
    return {step(StepOp::kComplement, value.rgb), step(StepOp::kComplement, value.alpha)};
  }

  Node combine(const Operation& operation, Node Value::* part) {
    using enum StepOp;
    const Value first = argument(operation.arguments[1]);
    const Value second = argument(operation.arguments[2]);
    const Node a0 = argument(operation.arguments[0]).*part;
    const Node a1 = first.*part;
    const Node a2 = second.*part;
    const auto alpha = [&](Value value) { return step(kReplicateAlpha, value.alpha); };
    const auto inverse = [&](Node node) { return step(kComplement, node); };
    const auto blend = [&](ArgumentSource by) { return step(kLerp, alpha(source(by)), a1, a2); };

    switch (operation.op) {
      case StageOp::kSelectArg2: return a2;
      case StageOp::kModulate: return step(kModulate, a1, a2);
      case StageOp::kModulate2x: return step(kModulate2x, a1, a2);
      case StageOp::kModulate4x: return step(kModulate4x, a1, a2);
      case StageOp::kAdd: return step(kAdd, a1, a2);
      case StageOp::kAddSigned: return step(kAddSigned, a1, a2);
      case StageOp::kAddSigned2x: return step(kAddSigned2x, a1, a2);
      case StageOp::kSubtract: return step(kSubtract, a1, a2);
      case StageOp::kAddSmooth: return step(kMultiplyAdd, a1, inverse(a1), a2);
      case StageOp::kBlendDiffuseAlpha: return blend(ArgumentSource::kDiffuse);
      case StageOp::kBlendTextureAlpha: return blend(ArgumentSource::kTexture);
      case StageOp::kBlendFactorAlpha: return blend(ArgumentSource::kFactor);
      case StageOp::kBlendCurrentAlpha: return blend(ArgumentSource::kCurrent);
      case StageOp::kBlendTextureAlphaPremultiplied:
        return step(kMultiplyAdd, a1, inverse(alpha(both(texture_))), a2);
      case StageOp::kModulateAlphaAddColor: return step(kMultiplyAdd, a1, alpha(first), a2);
      case StageOp::kModulateColorAddAlpha: return step(kMultiplyAdd, alpha(first), a1, a2);
      case StageOp::kModulateInverseAlphaAddColor:
        return step(kMultiplyAdd, a1, inverse(alpha(first)), a2);
      case StageOp::kModulateInverseColorAddAlpha: {
        const Node addend = alpha(first);
        return step(kMultiplyAdd, addend, inverse(a1), a2);
      }
      case StageOp::kDotProduct3: return step(kDotProduct3, first.rgb, second.rgb);
      case StageOp::kMultiplyAdd: return step(kMultiplyAdd, a0, a1, a2);
      case StageOp::kLerp: return step(kLerp, a0, a1, a2);
      default: return a1;  // SELECTARG1 and PREMODULATE.
    }
  }

  // Gives `node`, and all that it reads, a register.
  Register emit(Node node, Program& program) {
    program.reads_diffuse |= node == kDiffuseRegister;
    program.reads_specular |= node == kSpecularRegister;
    if (const std::optional<Register> known = registers_[node]) return *known;

    const Expression& expression = nodes_[node];
    Step emitted{expression.op, {}, static_cast<std::uint8_t>(expression.stage)};
    for (std::size_t i = 0; i < 3 && expression.operands[i] != kNoNode; ++i) {
      emitted.operands[i] = emit(expression.operands[i], program);
    }
    if (emitted.op == StepOp::kSample || emitted.op == StepOp::kSampleBumped) {
      program.samples[emitted.stage] = true;
    }
    const auto assigned = static_cast<Register>(program.steps.size());
    program.steps.push_back(emitted);
    registers_[node] = assigned;
    return assigned;
  }

  ColorRegisters emit(Value value, Program& program) {
    return {emit(value.rgb, program), emit(value.alpha, program)};
  }

  Program keep_needed() {
    Program program;
    program.steps.resize(2);
    registers_ = {kDiffuseRegister, kSpecularRegister};
    registers_.resize(nodes_.size());
    program.output = emit(current_, program);
    if (!key_.traced) return program;

    program.reads_diffuse = program.reads_specular = true;
    for (const StageValues& stage : stages_) {
      Program::StageOutputs outputs{std::nullopt, emit(stage.texel, program),
                                    emit(stage.result, program)};
      if (stage.sample) outputs.sample = emit(*stage.sample, program);
      program.stages.push_back(outputs);
    }
    if (fog_factor_) program.fog_factor = emit(*fog_factor_, program);
    return program;
  }

  const ProgramKey& key_;
  std::vector<Expression> nodes_{2};  // Diffuse and specular come first.
  std::vector<std::optional<Register>> registers_;
  std::vector<StageValues> stages_;
  std::optional<Node> fog_factor_;

  Value diffuse_ = both(kDiffuseRegister);
  Value current_{};
  Value temp_{};
  // Of the stage in hand:
  Value argument_current_{};
  Node texture_ = kNoNode;
  std::optional<Node> raw_texel_;
};

}  // namespace

const Program& ProgramCache::get(const ProgramKey& key) {
  if (!latest_ || std::memcmp(&latest_->first, &key, sizeof key) != 0) {
    auto found = programs_.find(key);
    if (found == programs_.end()) found = programs_.emplace(key, ProgramBuilder(key).build()).first;
    latest_ = &*found;
  }
  return latest_->second;
}

void ProgramCache::trim() {
  constexpr std::size_t kMostPrograms = 4096;
  if (programs_.size() <= kMostPrograms) return;
  programs_.clear();
  latest_ = nullptr;
}

std::size_t ProgramCache::Hash::operator()(const ProgramKey& key) const {
  static_assert(std::has_unique_object_representations_v<ProgramKey>);
  return std::hash<std::string_view>{}({reinterpret_cast<const char*>(&key), sizeof key});
}

}  // namespace rast8::engine
