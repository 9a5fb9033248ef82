# A project outside dropforge that links libgen: an installed one, or with -DDROPFORGE_GIT=URL one that it fetches.
cmake_minimum_required(VERSION 4.4)
project(consumer LANGUAGES CXX)

if(DROPFORGE_GIT)
  include(FetchContent)
  FetchContent_Declare(dropforge GIT_REPOSITORY ${DROPFORGE_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(dropforge)
elseif(RULES_ALONE)
  find_package(dropforge 0.2 REQUIRED COMPONENTS rules)
  add_executable(consumer rules.cpp)
  target_link_libraries(consumer PRIVATE dropforge::rules)
  return()
else()
  find_package(dropforge 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE dropforge::libgen)
