// Passes a search's progress to the page. Emscripten links this in as the C function of the same
// name.
mergeInto(LibraryManager.library, {
  settle_report_progress: function (depth, states, bytes, fraction) {
    if (Module["onProgress"]) {
      Module["onProgress"]({ depth: depth, states: states, bytes: bytes, fraction: fraction });
    }
  },
});
