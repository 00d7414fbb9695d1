# Cross-compiles for 64-bit ARM with Debian's g++-aarch64-linux-gnu. The libraries are header-only, so the host's serve.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
