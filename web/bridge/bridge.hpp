// What the page asks of the library. A request and its reply are JSON objects; web/src/protocol.ts
// gives their types.
#pragma once

#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <settle/settle.hpp>
#include <string>

namespace settle::web {

using Json = nlohmann::json;
using Handlers = std::map<std::string, Json (*)(const Json&)>;

Handlers tilt_handlers();
Handlers drop_handlers();
Handlers pc_handlers();

/// Reports progress to the page. The page cancels a search by ending its worker.
Budget page_budget();
Json json_of_count(const Count& exact);
/// Whether the request's text is from a link or from the browser's storage. Those must always open
/// as they first did.
inline bool is_stored(const Json& request) { return request.value("stored", false); }
/// The `text` of a request, under its `source` name, with notes gathered in `notes`.
Source source_of(const Json& request, Json& notes);

}  // namespace settle::web
