// Writes a comparison's report as JSON.
#include <fmt/format.h>

#include <cmath>

#include "app/capture/capture_json.h"
#include "app/compare/report.h"

namespace rast8::compare {
namespace {

using Json = nlohmann::json;

Json rect_json(const PixelRect& rect) { return {rect.x, rect.y, rect.width, rect.height}; }

Json options_json(const CompareOptions& options) {
  Json ignore = Json::array();
  for (const PixelRect& rect : options.ignore) ignore.push_back(rect_json(rect));
  return {{"tolerance", options.tolerance.channel},
          {"budget", options.tolerance.budget},
          {"budget_share", options.tolerance.budget_share},
          {"cap", options.tolerance.cap},
          {"edge_share", options.tolerance.edge_share},
          {"crop", options.crop ? rect_json(*options.crop) : Json()},
          {"ignore", ignore}};
}

Json side_json(const Side& side) {
  return {{"path", side.label},
          {"provenance", side.capture ? Json(side.capture->provenance) : Json()}};
}

Json worst_json(const PixelError& pixel) {
  return {{"x", pixel.x},
          {"y", pixel.y},
          {"error", pixel.error},
          {"reference", fmt::format("0x{:08X}", pixel.reference)},
          {"result", fmt::format("0x{:08X}", pixel.result)}};
}

Json entry_json(const Entry& entry) {
  Json json = {
      {"name", entry.name}, {"status", status_name(entry.status)}, {"message", entry.message}};
  if (!entry.comparison || entry.comparison->compared == 0) return json;
  const Comparison& comparison = *entry.comparison;
  json.update({{"compared", comparison.compared},
               {"different", comparison.different},
               {"failing", comparison.failing},
               {"shifted", comparison.shifted},
               {"worst", comparison.worst ? worst_json(*comparison.worst) : Json()},
               {"psnr", std::isinf(comparison.psnr) ? Json() : Json(comparison.psnr)}});
  return json;
}

}  // namespace

std::string json_report(const Report& report) {
  Json images = Json::array();
  for (const Entry& entry : report.entries) images.push_back(entry_json(entry));
  return capture::json_text({{"passed", report.passed()},
                             {"reference", side_json(report.reference)},
                             {"result", side_json(report.result)},
                             {"options", options_json(report.options)},
                             {"warnings", report.warnings},
                             {"images", images}});
}

}  // namespace rast8::compare
