// PPM and PGM files, binary and text. stb_image reads neither text nor a maximum other than 255.
#include <charconv>

#include "formats/image/codecs.h"

namespace rast8::formats {
namespace {

class PpmReader {
 public:
  explicit PpmReader(ByteSpan file)
      : text_(as_text(file)),
        is_text_(text_[1] <= '3'),
        is_grey_(text_[1] == '2' || text_[1] == '5') {
    const std::uint32_t width = next_number();
    extent_ = checked_extent(width, next_number());
    maximum_ = next_number();
    if (maximum_ < 1 || maximum_ > 65535)
      throw_damaged(offset_, "the maximum is not from 1 to 65535");

    // One white-space character ends the header, though a file saved as text may have two.
    const std::size_t bytes =
        pixel_count() * (is_grey_ ? 1 : 3) * (is_text_ || maximum_ > 255 ? 2 : 1);
    if (text_.substr(offset_).starts_with("\r\n") && text_.size() - offset_ >= bytes + 2) ++offset_;
    if (!is_text_) ++offset_;
    file_part(file, offset_, bytes, "the pixels");
  }

  ImageLayout layout() const {
    return {extent_, is_grey_ ? PixelFormat::kL8 : PixelFormat::kR8G8B8};
  }

  std::vector<Argb> read_pixels() {
    std::vector<Argb> colors(pixel_count());
    for (Argb& color : colors) {
      const std::uint32_t red = next_sample();
      const std::uint32_t green = is_grey_ ? red : next_sample();
      color = make_argb(255, red, green, is_grey_ ? red : next_sample());
    }
    return colors;
  }

 private:
  std::size_t pixel_count() const {
    return static_cast<std::size_t>(extent_.width) * static_cast<std::size_t>(extent_.height);
  }

  std::uint32_t next_number() {
    while ((offset_ = text_.find_first_not_of(" \t\r\n\v\f", offset_)) < text_.size() &&
           text_[offset_] == '#') {
      offset_ = text_.find_first_of("\r\n", offset_);
    }
    if (offset_ >= text_.size()) throw_damaged(text_.size(), "the file is cut off before a number");
    std::uint32_t value = 0;
    const auto [end, error] = std::from_chars(&text_[offset_], text_.data() + text_.size(), value);
    if (error != std::errc()) throw_damaged(offset_, "expected a whole number");
    offset_ = static_cast<std::size_t>(end - text_.data());
    return value;
  }

  std::uint32_t next_byte() { return static_cast<std::uint8_t>(text_[offset_++]); }

  std::uint32_t next_sample() {
    std::uint32_t value = is_text_ ? next_number() : next_byte();
    if (!is_text_ && maximum_ > 255) value = value << 8 | next_byte();
    value = std::min(value, maximum_);
    return maximum_ == 255 ? value : rescale(value, maximum_, 255);
  }

  std::string_view text_;
  bool is_text_;
  bool is_grey_;
  std::size_t offset_ = 2;
  Extent extent_;
  std::uint32_t maximum_ = 0;
};

}  // namespace

ImageInfo inspect_ppm(ByteSpan file) { return {ImageFileType::kPpm, PpmReader(file).layout()}; }

Image decode_ppm(ByteSpan file, const ImageInfo& info) {
  return image_from_colors(info, PpmReader(file).read_pixels());
}

Bytes encode_ppm(const ConstPixelView& pixels) {
  const std::string header =
      "P6\n" + std::to_string(pixels.width) + " " + std::to_string(pixels.height) + "\n255\n";
  Bytes file;
  append_bytes(file, std::as_bytes(std::span(header)));
  append_bytes(file, ColorRows(pixels).samples(3));
  return file;
}

}  // namespace rast8::formats
