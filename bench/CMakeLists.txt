find_package(benchmark REQUIRED)

add_executable(bench_kernels kernels.cpp)
target_link_libraries(bench_kernels PRIVATE settle::settle benchmark::benchmark_main)

add_executable(bench_workloads workloads.cpp)
target_link_libraries(bench_workloads PRIVATE settle::settle)

add_executable(bench_baseline baseline/main.cpp baseline/drop.cpp baseline/tilt.cpp)

add_executable(bench_empty empty.cpp)
if(NOT SETTLE_SANITIZE)
  target_link_options(bench_empty PRIVATE -static)
endif()

foreach(target bench_kernels bench_workloads bench_baseline bench_empty)
  settle_configure(${target})
endforeach()
add_custom_target(benchmarks DEPENDS bench_kernels bench_workloads bench_baseline bench_empty settle_program)
