// NVTX's classes for C++. They only fill the structs of nvToolsExt.h, which says what ROCTx gets of them.
#pragma GCC system_header
#ifndef NVTX3_CPP_VERSION_MAJOR
#define NVTX3_CPP_VERSION_MAJOR 1
#define NVTX3_CPP_VERSION_MINOR 0

#include <cstddef>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

#include "nvToolsExt.h"

namespace nvtx3 {
inline namespace v1 {

class domain {
 public:
  struct global {};
  domain(const domain&) = delete;
  domain& operator=(const domain&) = delete;
  template <class Domain = global>
  static const domain& get() noexcept {
    static const domain only;
    return only;
  }
  operator nvtxDomainHandle_t() const noexcept { return nullptr; }

 private:
  domain() noexcept {}
};

struct rgb {
  using component_type = uint8_t;
  constexpr rgb(uint8_t r, uint8_t g, uint8_t b) noexcept : red(r), green(g), blue(b) {}
  const uint8_t red, green, blue;
};

struct argb final : rgb {
  constexpr argb(uint8_t a, uint8_t r, uint8_t g, uint8_t b) noexcept : rgb(r, g, b), alpha(a) {}
  const uint8_t alpha;
};

class color {
 public:
  using value_type = uint32_t;
  constexpr explicit color(uint32_t value) noexcept : value_(value) {}
  constexpr color(argb of) noexcept : value_(uint32_t(of.alpha) << 24 | of.red << 16 | of.green << 8 | of.blue) {}
  constexpr color(rgb of) noexcept : color(argb(255, of.red, of.green, of.blue)) {}
  constexpr uint32_t get_value() const noexcept { return value_; }
  constexpr nvtxColorType_t get_type() const noexcept { return NVTX_COLOR_ARGB; }

 private:
  uint32_t value_;
};

class category {
 public:
  using id_type = uint32_t;
  constexpr explicit category(uint32_t id) noexcept : id_(id) {}
  constexpr uint32_t get_id() const noexcept { return id_; }

 private:
  uint32_t id_;
};

template <class Domain = domain::global>
class named_category_in final : public category {
 public:
  named_category_in(uint32_t id, const char*) noexcept : category(id) {}
  named_category_in(uint32_t id, const wchar_t*) noexcept : category(id) {}
  template <class Category>
  static const named_category_in& get() noexcept {
    static const named_category_in only(Category::id, Category::name);
    return only;
  }
};
using named_category = named_category_in<>;

template <class Domain = domain::global>
class registered_string_in {
 public:
  explicit registered_string_in(const char* text) noexcept : handle_(nvtxDomainRegisterStringA(nullptr, text)) {}
  explicit registered_string_in(const wchar_t* text) noexcept : handle_(nvtxDomainRegisterStringW(nullptr, text)) {}
  explicit registered_string_in(const std::string& text) noexcept : registered_string_in(text.c_str()) {}
  explicit registered_string_in(const std::wstring& text) noexcept : registered_string_in(text.c_str()) {}
  template <class Message>
  static const registered_string_in& get() noexcept {
    static const registered_string_in only(Message::message);
    return only;
  }
  nvtxStringHandle_t get_handle() const noexcept { return handle_; }

 private:
  nvtxStringHandle_t handle_;
};
using registered_string = registered_string_in<>;

// It does not own its text.
class message {
 public:
  using value_type = nvtxMessageValue_t;
  constexpr message(const nvtxMessageType_t& type, const value_type& value) noexcept : type_(type), value_(value) {}
  constexpr message(const char* text) noexcept : type_(NVTX_MESSAGE_TYPE_ASCII), value_{text} {}
  message(const wchar_t* text) noexcept : type_(NVTX_MESSAGE_TYPE_UNICODE) { value_.unicode = text; }
  message(nvtxStringHandle_t text) noexcept : type_(NVTX_MESSAGE_TYPE_REGISTERED) { value_.registered = text; }
  template <class Domain>
  message(const registered_string_in<Domain>& text) noexcept : message(text.get_handle()) {}
  message(const std::string& text) noexcept : message(text.c_str()) {}
  message(const std::wstring& text) noexcept : message(text.c_str()) {}
  message(std::string&&) = delete;
  message(std::wstring&&) = delete;
  constexpr value_type get_value() const noexcept { return value_; }
  constexpr nvtxMessageType_t get_type() const noexcept { return type_; }

 private:
  nvtxMessageType_t type_;
  value_type value_;
};

class payload {
 public:
  using value_type = nvtxEventAttributes_t::payload_t;
  constexpr payload(const nvtxPayloadType_t& type, const value_type& value) noexcept : type_(type), value_(value) {}
  explicit payload(int64_t value) noexcept : type_(NVTX_PAYLOAD_TYPE_INT64) { value_.llValue = value; }
  explicit payload(int32_t value) noexcept : type_(NVTX_PAYLOAD_TYPE_INT32) { value_.iValue = value; }
  explicit payload(uint64_t value) noexcept : type_(NVTX_PAYLOAD_TYPE_UNSIGNED_INT64) { value_.ullValue = value; }
  explicit payload(uint32_t value) noexcept : type_(NVTX_PAYLOAD_TYPE_UNSIGNED_INT32) { value_.uiValue = value; }
  explicit payload(float value) noexcept : type_(NVTX_PAYLOAD_TYPE_FLOAT) { value_.fValue = value; }
  explicit payload(double value) noexcept : type_(NVTX_PAYLOAD_TYPE_DOUBLE) { value_.dValue = value; }
  constexpr value_type get_value() const noexcept { return value_; }
  constexpr nvtxPayloadType_t get_type() const noexcept { return type_; }

 private:
  nvtxPayloadType_t type_;
  value_type value_ = {};
};

// Its parts come in any order, and the first of each kind counts.
class event_attributes {
 public:
  using value_type = nvtxEventAttributes_t;
  constexpr event_attributes() noexcept : value_{NVTX_VERSION, sizeof(value_type)} {}
  template <class... Rest>
  explicit event_attributes(const category& first, const Rest&... rest) noexcept : event_attributes(rest...) {
    value_.category = first.get_id();
  }
  template <class... Rest>
  explicit event_attributes(const color& first, const Rest&... rest) noexcept : event_attributes(rest...) {
    value_.colorType = first.get_type();
    value_.color = first.get_value();
  }
  template <class... Rest>
  explicit event_attributes(const payload& first, const Rest&... rest) noexcept : event_attributes(rest...) {
    value_.payloadType = first.get_type();
    value_.payload = first.get_value();
  }
  template <class... Rest>
  explicit event_attributes(const message& first, const Rest&... rest) noexcept : event_attributes(rest...) {
    value_.messageType = first.get_type();
    value_.message = first.get_value();
  }
  constexpr const value_type* get() const noexcept { return &value_; }

 private:
  value_type value_;
};

template <class Domain = domain::global>
class scoped_range_in {
 public:
  template <class... Parts>
  explicit scoped_range_in(const Parts&... parts) noexcept {
    nvtxRangePushEx(event_attributes(parts...).get());
  }
  scoped_range_in() noexcept : scoped_range_in(event_attributes()) {}
  scoped_range_in(const scoped_range_in&) = delete;
  scoped_range_in& operator=(const scoped_range_in&) = delete;
  ~scoped_range_in() noexcept { nvtxRangePop(); }
};
using scoped_range = scoped_range_in<>;

class range_handle {
 public:
  using value_type = nvtxRangeId_t;
  constexpr range_handle(std::nullptr_t = nullptr) noexcept : value_(0) {}
  constexpr explicit range_handle(value_type value) noexcept : value_(value) {}
  constexpr explicit operator bool() const noexcept { return value_ != 0; }
  constexpr value_type get_value() const noexcept { return value_; }
  friend constexpr bool operator==(range_handle a, range_handle b) noexcept { return a.value_ == b.value_; }
  friend constexpr bool operator!=(range_handle a, range_handle b) noexcept { return a.value_ != b.value_; }

 private:
  value_type value_;
};

template <class Domain = domain::global, class... Parts>
range_handle start_range_in(const Parts&... parts) noexcept {
  return range_handle(nvtxRangeStartEx(event_attributes(parts...).get()));
}
template <class... Parts>
range_handle start_range(const Parts&... parts) noexcept {
  return start_range_in(parts...);
}
template <class Domain = domain::global>
void end_range_in(range_handle range) noexcept {
  nvtxRangeEnd(range.get_value());
}
inline void end_range(range_handle range) noexcept { end_range_in(range); }

template <class Domain = domain::global>
class unique_range_in {
 public:
  template <class... Parts>
  explicit unique_range_in(const Parts&... parts) noexcept : range_(start_range(parts...)) {}
  unique_range_in() noexcept : range_(start_range()) {}

 private:
  struct End {
    using pointer = range_handle;
    void operator()(range_handle range) const noexcept { end_range(range); }
  };
  std::unique_ptr<range_handle, End> range_;
};
using unique_range = unique_range_in<>;

template <class Domain = domain::global, class... Parts>
void mark_in(const Parts&... parts) noexcept {
  nvtxMarkEx(event_attributes(parts...).get());
}
template <class... Parts>
void mark(const Parts&... parts) noexcept {
  mark_in(parts...);
}

namespace detail {
template <class Domain>
struct function_range {
  function_range(bool is_wanted, const char* name) noexcept : is_open(is_wanted) {
    if (is_open) nvtxRangePushA(name);
  }
  ~function_range() {
    if (is_open) nvtxRangePop();
  }
  const bool is_open;
};
}  // namespace detail

}  // namespace v1
}  // namespace nvtx3

#define NVTX3_V1_FUNC_RANGE_IF_IN(Domain, condition) \
  const ::nvtx3::v1::detail::function_range<Domain> hipwright_function_range(static_cast<bool>(condition), __func__);
#define NVTX3_V1_FUNC_RANGE_IN(Domain) NVTX3_V1_FUNC_RANGE_IF_IN(Domain, true)
#define NVTX3_V1_FUNC_RANGE_IF(condition) NVTX3_V1_FUNC_RANGE_IF_IN(::nvtx3::v1::domain::global, condition)
#define NVTX3_V1_FUNC_RANGE() NVTX3_V1_FUNC_RANGE_IF(true)
#define NVTX3_FUNC_RANGE NVTX3_V1_FUNC_RANGE
#define NVTX3_FUNC_RANGE_IF NVTX3_V1_FUNC_RANGE_IF
#define NVTX3_FUNC_RANGE_IN NVTX3_V1_FUNC_RANGE_IN
#define NVTX3_FUNC_RANGE_IF_IN NVTX3_V1_FUNC_RANGE_IF_IN

#endif
