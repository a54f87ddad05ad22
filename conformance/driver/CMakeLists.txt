# Source CANN's set_env.sh, then: cmake -S . -B build && cmake --build build
cmake_minimum_required(VERSION 3.10)
project(ropecheck-driver CXX)

set(CMAKE_CXX_STANDARD 14)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_path(CANN_INCLUDE acl/acl.h HINTS $ENV{ASCEND_HOME_PATH}/include NO_CMAKE_FIND_ROOT_PATH)
if(NOT CANN_INCLUDE)
  message(FATAL_ERROR "acl/acl.h was not found. Source CANN's set_env.sh, or give -DCANN_INCLUDE=HOME/include")
endif()

file(GLOB SOURCES ${CMAKE_CURRENT_SOURCE_DIR}/*.cpp)
add_executable(ropecheck-driver ${SOURCES})
target_include_directories(ropecheck-driver SYSTEM PRIVATE ${CANN_INCLUDE})
target_compile_options(ropecheck-driver PRIVATE -Wall -Wextra)
target_link_libraries(ropecheck-driver PRIVATE ${CMAKE_DL_LIBS})
