# The library as one script that holds its own WebAssembly. scripts/web builds it and puts it into the page.
add_executable(engine)
settle_add_folders(engine bridge)
settle_configure(engine)
target_link_libraries(engine PRIVATE settle::settle)
target_link_options(engine PRIVATE --no-entry -sMODULARIZE -sEXPORT_NAME=createEngine -sSINGLE_FILE
  -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH
  # Searches recurse, and newer Emscripten gives only 64 KB. It still takes this older name for STACK_SIZE.
  -sTOTAL_STACK=2097152 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_settle_call,_malloc,_free -sEXPORTED_RUNTIME_METHODS=allocateUTF8,UTF8ToString
  --js-library ${CMAKE_CURRENT_SOURCE_DIR}/bridge/progress.js)
