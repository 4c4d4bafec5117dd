cmake_minimum_required(VERSION 3.21)
project(wc3loco LANGUAGES C)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wpedantic)

add_subdirectory(src)
enable_testing()
add_subdirectory(tests)
