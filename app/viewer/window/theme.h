// The viewer's colours and spacing.
#pragma once

#include <imgui.h>

namespace rast8::viewer {

// Neutral greys, so that the surroundings do not tint the picture.
namespace ink {
inline constexpr ImU32 kCanvas = IM_COL32(20, 21, 23, 255);
inline constexpr ImU32 kPanel = IM_COL32(34, 36, 40, 255);
inline constexpr ImU32 kBar = IM_COL32(28, 29, 33, 255);
inline constexpr ImU32 kControl = IM_COL32(50, 53, 59, 255);
inline constexpr ImU32 kHovered = IM_COL32(66, 70, 78, 255);
inline constexpr ImU32 kText = IM_COL32(226, 228, 232, 255);
inline constexpr ImU32 kFaint = IM_COL32(146, 151, 161, 255);
inline constexpr ImU32 kChosen = IM_COL32(47, 98, 168, 255);
inline constexpr ImU32 kChosenLine = IM_COL32(38, 62, 98, 255);
inline constexpr ImU32 kAccent = IM_COL32(110, 170, 250, 255);
inline constexpr ImU32 kGood = IM_COL32(126, 204, 140, 255);
inline constexpr ImU32 kWarning = IM_COL32(240, 190, 96, 255);
inline constexpr ImU32 kBad = IM_COL32(246, 128, 120, 255);
}  // namespace ink

// Sets the style, between frames.
void apply_theme(float scale);

// A length in multiples of the text's height, rounded to whole pixels.
float em(float multiple);

}  // namespace rast8::viewer
