#include "bridge.hpp"

#include <exception>
#include <new>

extern "C" void settle_report_progress(double depth, double states, double bytes, double fraction);

namespace settle::web {

Budget page_budget() {
  return {.on_progress = [](const Progress& progress) {
    settle_report_progress(static_cast<double>(progress.depth),
                           static_cast<double>(progress.states),
                           static_cast<double>(progress.bytes), progress.fraction);
  }};
}

Json json_of_count(const Count& exact) {
  return {{"exact", exact.value.to_string()},
          {"modulo", std::to_string(exact.value % kContestModulus)}};
}

Source source_of(const Json& request, Json& notes) {
  Source source = Source::from_text(request.at("text"), request.at("source"));
  source.on_note = [&notes](const Note& note) { notes.push_back(note.text); };
  return source;
}

namespace {

/// With advice about the page's own controls.
std::string worded(const InputError& error) {
  const std::map<Fault, std::string> advice{
      {Fault::kBoardHasHoles, "paint over the holes, or ask for a solution instead"},
      {Fault::kLinesToClear, "paint the field again, or change the rows to clear"},
      {Fault::kStandIns, "pick that block and draw or confirm its shape, or find it from samples"},
      {Fault::kBadComment, "remove that option from the comment, or paint the field"},
      {Fault::kBoardHasColours, "paint the boxes in one colour, or ask for a solution instead"}};
  const auto own = advice.find(error.diagnosis().fault);
  return own == advice.end() ? error.what()
                             : InputError(error.cause(), own->second, error.place()).what();
}

Json answer(const char* text) {
  try {
    Handlers handlers = tilt_handlers();
    handlers.merge(drop_handlers());
    handlers.merge(pc_handlers());
    const Json call = Json::parse(text);
    return {{"reply", handlers.at(call.at("name"))(call.at("request"))}};
  } catch (const InputError& error) {
    return {{"error", worded(error)}};
  } catch (const std::bad_alloc&) {
    return {{"error", "out of memory"}};
  } catch (const std::exception& error) {
    return {{"error", error.what()}};
  }
}

}  // namespace
}  // namespace settle::web

/// The reply is valid until the next call.
extern "C" const char* settle_call(const char* call) {
  static std::string reply;
  reply =
      settle::web::answer(call).dump(-1, ' ', false, settle::web::Json::error_handler_t::replace);
  return reply.c_str();
}
