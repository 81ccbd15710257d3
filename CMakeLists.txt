cmake_minimum_required(VERSION 3.25)
project(bayesboard VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOMOC ON)
# moc needs no built library, so the layers compile side by side.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(BUILD_TESTING "Build the tests and the benchmark" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Concurrent Widgets Charts PrintSupport Svg LinguistTools)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmpxx gmp)

add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj)
else()
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endif()

# Gives a target every source under the folders named. Parsing Qt's headers is most of a build, so
# they are shared: by a unity build where there is one, else by a precompiled header.
function(bayesboard_sources target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;PRECOMPILE")
    foreach(folder IN LISTS arg_FOLDERS)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        list(APPEND found ${sources})
    endforeach()
    # CMake 3.25 runs moc on a newly globbed file only if one of its own inputs has changed too.
    file(CONFIGURE OUTPUT ${target}.sources CONTENT "${found}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${target}.sources)
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${target} PRIVATE ${arg_PRECOMPILE})
    endif()
endfunction()

# A layer is a folder and a library. It links the layer that was declared before it, and may include only itself and
# the earlier ones.
function(bayesboard_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE;PRECOMPILE")
    get_property(before GLOBAL PROPERTY bayesboard_top_layer)
    set(target bayesboard_${folder})
    add_library(${target} STATIC)
    bayesboard_sources(${target} FOLDERS ${folder} PRECOMPILE <QtCore> <gmpxx.h> ${arg_PRECOMPILE})
    target_link_libraries(${target} PUBLIC ${before} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})

    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set_property(GLOBAL APPEND PROPERTY bayesboard_layers ${path})
    set_property(GLOBAL PROPERTY bayesboard_top_layer ${target})
endfunction()

add_subdirectory(model)
add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

get_property(layers GLOBAL PROPERTY bayesboard_layers)
add_custom_target(check_includes ALL VERBATIM WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND ${CMAKE_COMMAND} "-DLAYERS=${layers};app" -P scripts/check-includes.cmake)
add_dependencies(bayesboard check_includes)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
