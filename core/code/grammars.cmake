# Debian has no tree-sitter grammars, so they come from their makers' npm packages.
include(FetchContent)

if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(user_cache $ENV{XDG_CACHE_HOME})
elseif(IS_DIRECTORY "$ENV{HOME}")
    set(user_cache $ENV{HOME}/.cache)
else()
    set(user_cache ${PROJECT_BINARY_DIR})
endif()
set(TESTLOOM_DOWNLOADS ${user_cache}/testloom CACHE PATH "Where downloads are kept, so that later builds need no network")

# Fetches a package into `archive`, unless an intact copy is there.
function(testloom_npm_pack package archive sha256)
    if(EXISTS ${archive})
        file(SHA256 ${archive} found)
        if(found STREQUAL sha256)
            return()
        endif()
    endif()
    find_program(NPM npm REQUIRED)
    file(MAKE_DIRECTORY ${TESTLOOM_DOWNLOADS})
    file(LOCK ${TESTLOOM_DOWNLOADS} DIRECTORY GUARD FUNCTION)
    message(STATUS "Fetching ${package}")
    execute_process(COMMAND ${NPM} pack --ignore-scripts --loglevel=error ${package}
        WORKING_DIRECTORY ${TESTLOOM_DOWNLOADS} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Makes the library grammar_<language>. A package with several grammars has a folder for each, named after `sha256`.
function(testloom_grammar language version sha256)
    set(archive ${TESTLOOM_DOWNLOADS}/tree-sitter-${language}-${version}.tgz)
    testloom_npm_pack(tree-sitter-${language}@${version} ${archive} ${sha256})
    # Naming src keeps out any build file of the package's own.
    FetchContent_Declare(${language} URL ${archive} URL_HASH SHA256=${sha256} SOURCE_SUBDIR src)
    FetchContent_MakeAvailable(${language})

    set(root ${${language}_SOURCE_DIR})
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
