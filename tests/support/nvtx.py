"""A program that uses NVTX's C and C++."""

PROGRAM = r"""
#include <nvtx3/nvtx3.hpp>
#include <cstdio>
struct Solver { static constexpr const char* name = "solver"; };
struct Reading { static constexpr const char* name = "reading"; static constexpr uint32_t id = 7; };
struct Saved { static constexpr const char* message = "registered"; };
void traced(bool is_wanted) { NVTX3_FUNC_RANGE_IF_IN(Solver, is_wanted) }
void always() { NVTX3_FUNC_RANGE(); }
int main() {
  nvtxRangePush("plain"), nvtxMarkW(L"wide \u00e9\u674e\U0001f600"), nvtxRangePop();
  nvtxEventAttributes_t event = {};
  nvtxMarkEx(&event);
  event.messageType = NVTX_MESSAGE_TYPE_UNICODE, event.message.unicode = L"in a domain";
  const nvtxDomainHandle_t domain = nvtxDomainCreateA("domain");
  nvtxDomainRangeEnd(domain, nvtxDomainRangeStartEx(domain, &event));
  traced(false), traced(true), always();
  const std::string text = "string";
  { nvtx3::scoped_range range{text, nvtx3::payload{1.5}}; }
  { nvtx3::unique_range first{"moved"}, second = std::move(first); }
  nvtx3::mark_in<Solver>(nvtx3::registered_string_in<Solver>::get<Saved>());
  nvtx3::end_range(nvtx3::start_range(nvtx3::color{0xff00ff00}, "by a handle"));
  const nvtx3::event_attributes parts{
      nvtx3::rgb{1, 2, 3}, "first", nvtx3::named_category::get<Reading>(), nvtx3::payload{-4}, "second"};
  const nvtxEventAttributes_t& is = *parts.get();
  std::printf("%d %d %u %d %x %d %d %s\n", is.version, is.size, is.category, is.colorType, is.color, is.payloadType,
              is.payload.iValue, is.message.ascii);
}
"""
# What it prints itself.
OUTPUT = "3 48 7 1 ff010203 5 -4 first\n"
