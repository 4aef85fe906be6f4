// Writes a comparison's report as one HTML page. All text goes through html_text, and none of it
// reaches the script.
#include <fmt/format.h>

#include <span>

#include "app/compare/html_assets.h"
#include "app/compare/report.h"

namespace rast8::compare {
namespace {

std::string html_text(std::string_view text) {
  std::string html;
  for (const char c : text) {
    switch (c) {
      case '&': html += "&amp;"; break;
      case '<': html += "&lt;"; break;
      case '>': html += "&gt;"; break;
      case '"': html += "&quot;"; break;
      case '\'': html += "&#39;"; break;
      default: html += c;
    }
  }
  return html;
}

std::string base64(std::span<const std::byte> bytes) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  text.reserve(bytes.size() / 3 * 4 + 4);
  for (std::size_t i = 0; i < bytes.size(); i += 3) {
    const std::size_t count = std::min<std::size_t>(bytes.size() - i, 3);
    std::uint32_t group = 0;
    for (std::size_t k = 0; k < count; ++k) {
      group |= std::to_integer<std::uint32_t>(bytes[i + k]) << (16 - 8 * k);
    }
    for (std::size_t k = 0; k < 4; ++k)
      text += k <= count ? kDigits[group >> (18 - 6 * k) & 63] : '=';
  }
  return text;
}

std::string table_row(std::string_view label, std::string_view value) {
  if (value.empty()) return {};
  return fmt::format("<tr><th>{}<td>{}\n", html_text(label), html_text(value));
}

std::string provenance_html(const capture::CaptureSet& set) {
  const capture::Provenance& provenance = set.provenance;
  const capture::Adapter& adapter = provenance.adapter;
  std::string html = fmt::format("<details><summary>Drawn by {}</summary><table>\n",
                                 html_text(provenance.summary()));
  html += table_row("Device", provenance.device);
  html += table_row("Adapter", fmt::format("{} ({}), {} {}", adapter.description, adapter.pci_id,
                                           adapter.driver, adapter.driver_version));
  html += table_row("System", provenance.os);
  html += table_row("Wine", provenance.wine.empty() ? "no" : provenance.wine);
  html += table_row("Program", fmt::format("{}, {}-bit", set.program, provenance.bits));
  html += table_row("Note", set.note);
  for (const capture::Library& library : provenance.libraries) {
    html += table_row(library.name,
                      fmt::format("{} {}{}\nSHA-256 {}", library.path, library.version,
                                  library.wine_builtin ? " (Wine's own)" : "", library.sha256));
  }
  html += "</table><details><summary>Caps</summary><table>\n";
  for (const auto& [name, value] : provenance.caps) html += table_row(name, value);
  return html + "</table></details></details>\n";
}

std::string side_html(std::string_view role, const Side& side) {
  return fmt::format("<div><h3>{}</h3><p><code>{}</code></p>{}</div>\n", role,
                     html_text(side.label),
                     side.capture ? provenance_html(*side.capture) : "<p>No provenance.</p>");
}

std::string describe_options(const CompareOptions& options) {
  const Tolerance& tolerance = options.tolerance;
  std::string text;
  if (tolerance.channel > 0) text += fmt::format("Channels may be {} apart. ", tolerance.channel);
  if (tolerance.budget > 0) text += fmt::format("{} pixels may fail. ", tolerance.budget);
  if (tolerance.budget_share > 0) {
    text += fmt::format("{:g}% of the pixels may fail. ", 100 * tolerance.budget_share);
  }
  if (tolerance.cap < 255) text += fmt::format("None may fail by more than {}. ", tolerance.cap);
  if (tolerance.edge_share > 0) {
    text += fmt::format("{:g}% of the edges may shift by a pixel. ", 100 * tolerance.edge_share);
  }
  if (text.empty()) text = "The comparison is exact. ";
  const auto describe = [](const char* verb, const PixelRect& rect) {
    return fmt::format("{} {}x{} at ({}, {}). ", verb, rect.width, rect.height, rect.x, rect.y);
  };
  if (options.crop) text += describe("Cropped to", *options.crop);
  for (const PixelRect& rect : options.ignore) text += describe("Ignoring", rect);
  return text;
}

std::string figure_html(std::string_view caption, std::span<const std::byte> png) {
  if (png.empty()) return {};
  return fmt::format(
      "<figure><figcaption>{0}</figcaption><div class=pane><img alt=\"{0}\" "
      "src=\"data:image/png;base64,{1}\"></div></figure>\n",
      caption, base64(png));
}

std::string entry_html(const Entry& entry) {
  const char* status = status_name(entry.status);
  std::string html =
      fmt::format("<section class={0}><h2><span class=badge>{0}</span> {1}</h2><p>{2}</p>\n",
                  status, html_text(entry.name), html_text(entry.message));
  const std::string figures = figure_html("Reference", entry.images.reference) +
                              figure_html("Result", entry.images.result) +
                              figure_html("Heat map", entry.images.heat_map);
  if (entry.comparison && entry.comparison->worst) {
    html += fmt::format("<div class=figures data-x={} data-y={}>\n{}</div>",
                        entry.comparison->worst->x, entry.comparison->worst->y, figures);
  } else if (!figures.empty()) {
    html += "<div class=figures>\n" + figures + "</div>";
  }
  return html + "</section>\n";
}

}  // namespace

std::string html_report(const Report& report) {
  const std::string verdict = (report.passed() ? "Passed: " : "Failed: ") + report.summary();
  std::string html = fmt::format(
      "<!DOCTYPE html>\n<html lang=en><meta charset=utf-8>\n"
      "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; img-src data:; "
      "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
      "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
      "<title>rast8 compare: {0}</title>\n<style>{1}</style>\n"
      "<header><h1>{0}</h1><p>{2}</p>\n<div class=sides>{3}{4}</div>\n",
      verdict, kReportStyle, describe_options(report.options),
      side_html("Reference", report.reference), side_html("Result", report.result));
  for (const std::string& warning : report.warnings) {
    html += "<p class=warning>Warning: " + html_text(warning) + "</p>\n";
  }
  html += fmt::format("{}</header>\n", kReportLegend);
  for (const Entry& entry : report.entries) html += entry_html(entry);
  return html + fmt::format("<script>{}</script>\n</html>\n", kReportScript);
}

}  // namespace rast8::compare
