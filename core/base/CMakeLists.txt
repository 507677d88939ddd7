find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

testloom_layer(PUBLIC Threads::Threads PRIVATE LibArchive::LibArchive SQLite::SQLite3 ZLIB::ZLIB ${CSV_LIBRARY})

# The keeper is a program of its own, which lies beside the others.
get_target_property(sources core_base SOURCES)
list(FILTER sources EXCLUDE REGEX "/core/base/keeper/")
set_target_properties(core_base PROPERTIES SOURCES "${sources}")
add_executable(testloom-keeper keeper/main.cpp)
target_link_libraries(testloom-keeper PRIVATE warnings)
add_dependencies(core_base testloom-keeper)

set(TESTLOOM_WORDNET /usr/share/wordnet CACHE PATH "The folder of WordNet's database files")
set(TESTLOOM_JIEBA /usr/lib/python3/dist-packages/jieba/dict.txt CACHE FILEPATH "jieba's dictionary of Chinese words")
target_compile_definitions(core_base PRIVATE TESTLOOM_WORDNET="${TESTLOOM_WORDNET}" TESTLOOM_JIEBA="${TESTLOOM_JIEBA}")

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(core_base TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(core_base translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
