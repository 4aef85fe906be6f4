// An explanation as plain text, and as JSON.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/debug/explanation.h"

namespace rast8::debug {
namespace {

using Json = nlohmann::ordered_json;

std::string row_text(const Row& row) {
  constexpr std::size_t kValueColumn = 18;
  std::string line = fmt::format("{:<{}}", "  " + row.label, kValueColumn);
  if (row.color) line += color_text(*row.color) + (row.text.empty() ? "" : "  ");
  const std::string line_break = '\n' + std::string(line.size(), ' ');
  for (const char letter : row.text) line += letter == '\n' ? line_break : std::string(1, letter);
  return line + '\n';
}

Json value_json(const PixelValue& value) {
  return {{"color", color_text(value.color)}, {"depth", value.depth}, {"stencil", value.stencil}};
}

Json stage_json(const StageTrace& stage) {
  Json json = Json::object();
  if (stage.texel) {
    json["coordinates"] = stage.coordinates;
    json["mip_level"] = stage.mip_level;
    json["texel"] = color_text(*stage.texel);
  }
  json["result"] = color_text(stage.result);
  return json;
}

Json rejecting_test(PixelEvent::Outcome outcome) {
  switch (outcome) {
    case PixelEvent::Outcome::kFailedAlphaTest: return "alpha";
    case PixelEvent::Outcome::kFailedStencilTest: return "stencil";
    case PixelEvent::Outcome::kFailedDepthTest: return "depth";
    case PixelEvent::Outcome::kWritten: break;
  }
  return nullptr;
}

Json entry_json(const Entry& entry) {
  const Event& event = entry.event;
  const bool is_clear = event.kind == PixelEvent::Kind::kClear;
  Json json{{"kind", is_clear ? "clear" : "fragment"},
            {"call", event.call},
            {"name", entry.name},
            {"line", entry.line}};
  if (!is_clear) {
    json["primitive"] = event.primitive;
    json["depth"] = event.depth;
    json["diffuse"] = color_text(event.diffuse);
    json["specular"] = color_text(event.specular);
    Json& stages = json["stages"] = Json::array();
    for (const StageTrace& stage : event.stages) stages.push_back(stage_json(stage));
    json["fog"] = event.fog ? Json(*event.fog) : Json();
    json["source"] = color_text(event.source);
    json["rejected_by"] = rejecting_test(event.outcome);
  }
  json["before"] = value_json(event.before);
  json["after"] = value_json(event.after);
  return json;
}

}  // namespace

std::string to_text(const Explanation& explanation) {
  std::string text = fmt::format("Pixel {},{} is {}\n", explanation.pixel.x, explanation.pixel.y,
                                 color_text(explanation.color));
  if (explanation.entries.empty()) text += "\nNo clear or primitive covers it.\n";
  for (const Entry& entry : explanation.entries) {
    text += fmt::format("\nCall {}, {}", entry.event.call, entry.name);
    if (entry.line != 0) text += fmt::format(" (line {})", entry.line);
    text += fmt::format(": {}\n", entry.outcome);
    for (const Row& row : entry.rows) text += row_text(row);
  }
  return text;
}

std::string to_json(const Explanation& explanation) {
  Json json{{"x", explanation.pixel.x},
            {"y", explanation.pixel.y},
            {"color", color_text(explanation.color)},
            {"history", Json::array()}};
  for (const Entry& entry : explanation.entries) json["history"].push_back(entry_json(entry));
  return json.dump(2) + '\n';
}

}  // namespace rast8::debug
