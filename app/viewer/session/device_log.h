// Collects what devices say, for as long as it lives.
#pragma once

#include <rast8/log.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace rast8::viewer {

class DeviceLog {
 public:
  DeviceLog() { set_log_callback(add, &messages_); }
  DeviceLog(const DeviceLog&) = delete;
  ~DeviceLog() { set_log_callback(nullptr); }

  const std::vector<std::string>& messages() const { return messages_; }
  void clear() { messages_.clear(); }

 private:
  // A device says each thing once, but every new size of the picture has a new device.
  static void add(const char* message, void* list) {
    // A scene's D3DX failure is shown as its error, and a thumbnail's is not the scene's.
    if (std::string_view(message).starts_with("D3DX")) return;
    auto& messages = *static_cast<std::vector<std::string>*>(list);
    if (std::ranges::find(messages, message) == messages.end()) messages.emplace_back(message);
  }

  std::vector<std::string> messages_;
};

}  // namespace rast8::viewer
