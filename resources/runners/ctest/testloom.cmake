# Included after each project(). When the whole project has been read, it instruments every target, and lists those that
# are linked in testloom-targets.txt, each as its name, a space and its file. TESTLOOM_RUNTIME holds our compiled parts.
include_guard(GLOBAL)

# Some projects do this in their tests' folder alone.
enable_testing()

function(testloom_instrument target)
  # These come after a target's own options, and so after ours.
  get_property(inherited TARGET ${target} PROPERTY INTERFACE_COMPILE_OPTIONS)
  string(REGEX REPLACE "(^|[;:])-O([1-3gsz]|fast)" "\\1-O0" inherited "${inherited}")
  set_property(TARGET ${target} PROPERTY INTERFACE_COMPILE_OPTIONS "${inherited}")

  get_property(type TARGET ${target} PROPERTY TYPE)
  if(NOT type MATCHES "^(EXECUTABLE|(STATIC|SHARED|MODULE|OBJECT)_LIBRARY)$")
    return()
  endif()
  # CMake drops an option that it has seen before, unless it is part of a group.
  set(options "SHELL:-O0 -gdwarf-4 -g1 -fno-lto -fasynchronous-unwind-tables -w -Wfatal-errors"
      "-B${TESTLOOM_RUNTIME}/" "-ffile-prefix-map=${CMAKE_SOURCE_DIR}=${CMAKE_SOURCE_DIR}")
  foreach(language C CXX)
    set_property(TARGET ${target} APPEND PROPERTY COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:${language}>:${options}>"
                 "$<$<COMPILE_LANG_AND_ID:${language},Clang>:-fno-integrated-as>")
    foreach(checker CLANG_TIDY CPPCHECK CPPLINT INCLUDE_WHAT_YOU_USE)
      set_property(TARGET ${target} PROPERTY ${language}_${checker} "")
    endforeach()
  endforeach()
  if(type MATCHES "STATIC|OBJECT")
    return()
  endif()

  set_property(GLOBAL APPEND_STRING PROPERTY TESTLOOM_TARGETS "${target} $<TARGET_FILE:${target}>\n")
  set_property(TARGET ${target} APPEND PROPERTY SOURCES "${TESTLOOM_RUNTIME}/marks.o")
  if(type STREQUAL "EXECUTABLE")
    foreach(part program stack fork_server)
      set_property(TARGET ${target} APPEND PROPERTY SOURCES "${TESTLOOM_RUNTIME}/${part}.o")
    endforeach()
    set_property(TARGET ${target} APPEND PROPERTY LINK_OPTIONS "LINKER:--wrap=main")
  endif()
endfunction()

function(testloom_instrument_folder folder)
  get_property(targets DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target ${targets})
    testloom_instrument(${target})
  endforeach()
  get_property(children DIRECTORY "${folder}" PROPERTY SUBDIRECTORIES)
  foreach(child ${children})
    testloom_instrument_folder("${child}")
  endforeach()
endfunction()

function(testloom_instrument_project)
  testloom_instrument_folder("${CMAKE_SOURCE_DIR}")
  get_property(targets GLOBAL PROPERTY TESTLOOM_TARGETS)
  file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/testloom-targets.txt" CONTENT "${targets}")
endfunction()

cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL testloom_instrument_project)
