cmake_minimum_required(VERSION 3.25)
project(Testloom VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts Svg Test LinguistTools)
find_package(PkgConfig REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)

include(GNUInstallDirs)
include(packaging/cmake/Layers.cmake)

# Each folder of core and ui is a layer with a CMakeLists.txt of its own.
file(GLOB layers CONFIGURE_DEPENDS core/*/CMakeLists.txt ui/*/CMakeLists.txt)
foreach(layer IN LISTS layers)
    cmake_path(GET layer PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
add_subdirectory(app)
include(packaging/cmake/Install.cmake)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
