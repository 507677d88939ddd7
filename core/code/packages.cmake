# Debian has no tree-sitter grammars, no runtime that is new enough for them, and no table of Gherkin's keywords.
# They come from their makers' npm packages.
include(FetchContent)

if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(user_cache $ENV{XDG_CACHE_HOME})
elseif(IS_DIRECTORY "$ENV{HOME}")
    set(user_cache $ENV{HOME}/.cache)
else()
    set(user_cache ${PROJECT_BINARY_DIR})
endif()
set(TESTLOOM_DOWNLOADS ${user_cache}/testloom CACHE PATH "Where downloads are kept, so that later builds need no network")

# Unpacks a package, and sets `folder` to where it lies. It is fetched unless an intact copy is among the downloads.
function(testloom_npm_package folder package version sha256)
    string(REGEX REPLACE "^@(.*)/" "\\1-" name ${package})
    set(archive ${TESTLOOM_DOWNLOADS}/${name}-${version}.tgz)
    if(EXISTS ${archive})
        file(SHA256 ${archive} found)
    endif()
    if(NOT found STREQUAL sha256)
        find_program(NPM npm REQUIRED)
        file(MAKE_DIRECTORY ${TESTLOOM_DOWNLOADS})
        file(LOCK ${TESTLOOM_DOWNLOADS} DIRECTORY GUARD FUNCTION)
        message(STATUS "Fetching ${package}")
        execute_process(COMMAND ${NPM} pack --ignore-scripts --loglevel=error ${package}@${version}
            WORKING_DIRECTORY ${TESTLOOM_DOWNLOADS} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
    endif()
    # Naming src keeps out any build file of the package's own.
    FetchContent_Declare(${name} URL ${archive} URL_HASH SHA256=${sha256} SOURCE_SUBDIR src)
    FetchContent_MakeAvailable(${name})
    set(${folder} ${${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

# Makes the library grammar_<language>. A package with several grammars has a folder for each, named after `sha256`.
function(testloom_grammar language version sha256)
    testloom_npm_package(root tree-sitter-${language} ${version} ${sha256})
    add_library(grammar_${language} STATIC)
    if(NOT ARGN)
        set(ARGN .)
    endif()
    foreach(folder IN LISTS ARGN)
        file(GLOB sources ${root}/${folder}/src/*.c)
        target_sources(grammar_${language} PRIVATE ${sources})
        target_include_directories(grammar_${language} PRIVATE ${root}/${folder}/src)
    endforeach()
endfunction()
