# How Testloom's targets are compiled, and how the build enforces the layers.

find_program(CCACHE ccache)
if(CCACHE)
    # Without this sloppiness ccache skips every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()
find_program(LLD ld.lld)
if(LLD)
    add_link_options(-fuse-ld=lld)
endif()
add_link_options(LINKER:--as-needed)

# A newer compiler or Qt brings new warnings, which must never stop a user's build.
option(TESTLOOM_WERROR "Treat warnings as errors, as CI does" OFF)
add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE -Wall -Wextra -Wpedantic $<$<BOOL:${TESTLOOM_WERROR}>:-Werror>
    # GCC 12 reports these falsely inside the standard library's inlined code.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread -Wno-array-bounds>
    # In a unity build GCC takes every source for a header.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

option(TESTLOOM_UNITY "Compile the sources of each target as one unit" ON)

# A flavour is a set of flags with the precompiled header that goes with them.
function(testloom_flavour name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "OPTIMISE" "LINKS;HEADERS")
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(${name}_flags INTERFACE)
    target_link_libraries(${name}_flags INTERFACE warnings Qt6::Core ${arg_LINKS})
    target_compile_options(${name}_flags INTERFACE $<$<CONFIG:Release>:${arg_OPTIMISE}>)
    add_library(${name}_pch OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${name}_pch PRIVATE ${name}_flags)
    target_precompile_headers(${name}_pch PRIVATE <algorithm> <functional> <map> <memory> <optional> <span>
        <stop_token> <unordered_map> <vector> <QCoreApplication> <QDateTime> <QDir> <QFile> <QHash> <QJsonArray>
        <QJsonDocument> <QJsonObject> <QRegularExpression> <QSet> <QStringList> ${arg_HEADERS})
endfunction()

function(testloom_use_flavour target flavour)
    target_link_libraries(${target} PRIVATE ${flavour}_flags)
    target_precompile_headers(${target} REUSE_FROM ${flavour}_pch)
    # Most of a file's time goes to the templates that it shares with its neighbours, so each target is compiled as one
    # unit. Two files of a target therefore cannot have a private name in common.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${TESTLOOM_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# The screens hold no hot loop, and compile much faster at a lower level.
testloom_flavour(core OPTIMISE -O2)
testloom_flavour(ui OPTIMISE -O1 LINKS Qt6::Widgets HEADERS <QAbstractTableModel> <QAction> <QApplication>
    <QBoxLayout> <QComboBox> <QHeaderView> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPushButton> <QSplitter>
    <QStyledItemDelegate> <QTableView> <QTimer> <QToolButton> <QTreeView>)

# Makes the current folder a library: core/text becomes core_text, from every source below it.
# Its headers are reached through a link in the build tree that only its dependants have on their include path,
# so including a header against the arrows of docs/architecture.md does not compile.
function(testloom_layer)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "PUBLIC;PRIVATE")
    cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE folder)
    cmake_path(GET folder PARENT_PATH flavour)
    string(REPLACE "/" "_" target ${folder})

    set(headers ${PROJECT_BINARY_DIR}/layers/${target})
    file(MAKE_DIRECTORY ${headers}/${flavour})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${headers}/${folder} SYMBOLIC)

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${headers})
    target_link_libraries(${target} PUBLIC Qt6::Core ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    testloom_use_flavour(${target} ${flavour})
    if(flavour STREQUAL "ui")
        set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${sources}")
    endif()
endfunction()

# Compiles the files below a folder into a target, as :/<the folder's name>/...
function(testloom_resources target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
    list(FILTER files EXCLUDE REGEX "/(__pycache__|\\.pytest_cache)/")
    cmake_path(GET folder FILENAME name)
    qt_add_resources(${target} ${name} PREFIX /${name} BASE ${folder} FILES ${files})
endfunction()
