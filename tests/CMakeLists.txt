# Qt would also define this build's absolute paths, which keeps ccache from serving another clone.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
testloom_flavour(test OPTIMISE -O0 LINKS Qt6::Test Qt6::Widgets HEADERS <QTest> <QTemporaryDir> <QProcess>)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(test_support OBJECT ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC core_base)
testloom_use_flavour(test_support test)

# Adds the tests below each of FOLDERS to a program. Each NAME_test.cpp is a ctest test called NAME, labelled with the
# program's name. A folder is compiled as one unit.
function(testloom_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINKS")
    add_executable(${program})
    # moc misreads raw strings inside QCOMPARE, and needs nothing from the header that defines it.
    set_target_properties(${program} PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS "-DQTEST_H;-DQTESTCASE_H" UNITY_BUILD_MODE GROUP)
    target_link_libraries(${program} PRIVATE ${arg_LINKS} test_support)
    testloom_use_flavour(${program} test)
    add_dependencies(${program} testloom-cli)
    foreach(folder IN LISTS arg_FOLDERS)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${program} PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
        # Otherwise moc overlooks a file that is new to a build tree.
        set_property(TARGET ${program} APPEND PROPERTY AUTOGEN_TARGET_DEPENDS ${sources})
        foreach(source IN LISTS sources)
            if(source MATCHES "([^/]+)_test\\.cpp$")
                add_test(NAME ${CMAKE_MATCH_1} COMMAND ${program} ${CMAKE_MATCH_1})
                set_tests_properties(${CMAKE_MATCH_1} PROPERTIES LABELS ${program}
                    ENVIRONMENT TESTLOOM_SOURCE=${PROJECT_SOURCE_DIR})
            endif()
        endforeach()
    endforeach()
endfunction()

testloom_tests(test-core LINKS core_workspace
    FOLDERS base corpus code text concepts graph recommend draft coverage learn localize store project cli parsers)
testloom_tests(test-ui LINKS ui_shell FOLDERS ui)
testloom_tests(test-runners LINKS core_debugging FOLDERS runners)

# Only the fuzz preset can link this.
add_executable(parser-fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp parsers/parsers.cpp parsers/project_parsers.cpp
    support/testing.cpp support/zip.cpp)
target_include_directories(parser-fuzzer PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(parser-fuzzer PRIVATE core_workspace -fsanitize=fuzzer)
testloom_use_flavour(parser-fuzzer test)

# Each benchmarks/NAME_benchmark.cpp is a program, built on request: cmake --build build --target NAME-benchmark
file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*_benchmark.cpp)
foreach(source IN LISTS benchmarks)
    string(REGEX REPLACE ".*/([^/]+)_benchmark\\.cpp$" "\\1-benchmark" program ${source})
    add_executable(${program} EXCLUDE_FROM_ALL ${source})
    if(program MATCHES "screen-benchmark$")
        target_link_libraries(${program} PRIVATE ui_shell)
        testloom_use_flavour(${program} ui)
    else()
        target_link_libraries(${program} PRIVATE core_workspace)
        testloom_use_flavour(${program} core)
    endif()
endforeach()
