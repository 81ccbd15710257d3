find_package(Qt6 REQUIRED COMPONENTS Test)

# One program for each folder, and one ctest entry for each *_test.cpp in it.
function(bayesboard_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK;PRECOMPILE")
    set(target ${folder}_tests)
    add_executable(${target})
    bayesboard_sources(${target} FOLDERS ${folder} support PRECOMPILE <QtTest> <gmpxx.h> ${arg_PRECOMPILE})
    target_link_libraries(${target} PRIVATE Qt6::Test ${arg_LINK})
    target_compile_definitions(${target} PRIVATE TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
    if(CMAKE_CROSSCOMPILING)
        # Optimising the tests would double the build. The manifest makes paths UTF-8, as in the program.
        target_compile_options(${target} PRIVATE -O0)
        target_link_libraries(${target} PRIVATE bayesboard_windows)
        set_target_properties(${target} PROPERTIES CROSSCOMPILING_EMULATOR wine)
    endif()

    file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(path IN LISTS suites)
        get_filename_component(suite ${path} NAME_WE)
        add_test(NAME ${folder}/${suite} COMMAND ${target} ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 300)
    endforeach()
endfunction()

bayesboard_tests(model LINK bayesboard_viewmodels)
set_source_files_properties(model/translations_test.cpp PROPERTIES COMPILE_DEFINITIONS
    "LUPDATE=\"$<TARGET_FILE:Qt6::lupdate>\";SOURCE_ROOT=\"${PROJECT_SOURCE_DIR}\"")
bayesboard_tests(ui LINK bayesboard_pages PRECOMPILE <QtWidgets>)
bayesboard_tests(app LINK bayesboard_viewmodels)
add_dependencies(app_tests bayesboard)
target_compile_definitions(app_tests PRIVATE PROGRAM="$<TARGET_FILE:bayesboard>"
    CMAKE_PROGRAM="${CMAKE_COMMAND}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")

add_executable(bayesboard_benchmark)
bayesboard_sources(bayesboard_benchmark FOLDERS benchmark PRECOMPILE <QtWidgets>)
target_link_libraries(bayesboard_benchmark PRIVATE bayesboard_pages)

# Only the fuzz preset links it. Elsewhere it is compiled, so that it stays whole and is linted.
add_library(fuzz_targets OBJECT fuzz/readers.cpp)
target_link_libraries(fuzz_targets PUBLIC bayesboard_viewmodels)
if(BAYESBOARD_FUZZ)
    add_executable(bayesboard_fuzz model/io/file_helpers.cpp)
    target_link_libraries(bayesboard_fuzz PRIVATE fuzz_targets)
    target_link_options(bayesboard_fuzz PRIVATE -fsanitize=fuzzer)
endif()
