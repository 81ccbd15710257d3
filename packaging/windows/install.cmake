# The portable folder, as scripts/package-windows cross-builds it on Debian.

# A shell neither waits for a windowed program nor shows its output. So the same code is built again as
# a console program, and installed as bayesboard.com, which a shell prefers to bayesboard.exe.
add_executable(bayesboard_console)
bayesboard_sources(bayesboard_console FOLDERS ${PROJECT_SOURCE_DIR}/app PRECOMPILE <QtCore>)
target_compile_definitions(bayesboard_console PRIVATE BAYESBOARD_VERSION="${PROJECT_VERSION}")
target_link_libraries(bayesboard_console PRIVATE bayesboard_pages)
set_target_properties(bayesboard_console PROPERTIES OUTPUT_NAME bayesboard SUFFIX .com)
set_target_properties(bayesboard PROPERTIES WIN32_EXECUTABLE ON)

configure_file(windows/bayesboard.rc.in bayesboard.rc @ONLY)
# A library of its own, since the macros of windows.h must not reach a unity build of the other sources.
add_library(bayesboard_windows OBJECT windows/console_setup.cpp ${CMAKE_CURRENT_BINARY_DIR}/bayesboard.rc)
set_target_properties(bayesboard_windows PROPERTIES AUTOMOC OFF)
foreach(program bayesboard bayesboard_console)
    target_link_libraries(${program} PRIVATE bayesboard_windows)
    install(TARGETS ${program} RUNTIME DESTINATION .)
endforeach()

set(prefix ${WINDOWS_LIBRARIES}/prefix)
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++-6.dll OUTPUT_VARIABLE cxx_library)
cmake_path(GET cxx_library PARENT_PATH compiler_folder)
file(GLOB libraries
    ${prefix}/bin/Qt6*.dll ${prefix}/bin/icu??[0-9]*.dll ${prefix}/bin/lib*.dll
    ${compiler_folder}/libstdc++-6.dll ${compiler_folder}/libgcc_s_seh-1.dll ${compiler_folder}/libssp-0.dll
    /usr/x86_64-w64-mingw32/lib/libwinpthread-1.dll /usr/x86_64-w64-mingw32/lib/zlib1.dll)
list(FILTER libraries EXCLUDE REGEX "Qt6(Test|Xml|SvgWidgets|Concurrent)")
install(FILES ${libraries} DESTINATION .)
install(FILES ${prefix}/plugins/platforms/qwindows.dll DESTINATION platforms)
install(CODE "file(GLOB_RECURSE copies \"\${CMAKE_INSTALL_PREFIX}/*.dll\")
    execute_process(COMMAND ${CMAKE_STRIP} \${copies} COMMAND_ERROR_IS_FATAL ANY)")
install(FILES windows/qt.conf DESTINATION .)

execute_process(COMMAND ${QT_HOST_PATH}/bin/qmake6 -query QT_INSTALL_TRANSLATIONS
    OUTPUT_VARIABLE qt_translations OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
bayesboard_install_qt_translations(${qt_translations} translations)

# Those that the board is designed for. The program loads whatever is in this folder.
set(fonts dejavu/DejaVuSans.ttf dejavu/DejaVuSans-Bold.ttf wqy/wqy-microhei.ttc)
foreach(face Sans-Regular Sans-Bold Sans-Italic Serif-Regular Serif-Bold Serif-Italic Serif-BoldItalic)
    list(APPEND fonts noto/Noto${face}.ttf)
endforeach()
list(TRANSFORM fonts PREPEND /usr/share/fonts/truetype/)
install(FILES ${fonts} DESTINATION fonts)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION manual)
install(FILES windows/README.txt DESTINATION .)
install(DIRECTORY ${prefix}/licences DESTINATION .)
foreach(package fonts-noto-core fonts-dejavu-core fonts-wqy-microhei gcc-mingw-w64-base libz-mingw-w64 qt6-translations-l10n)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
# Debian's notices refer to these for the full texts.
foreach(licence Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION licences RENAME ${licence}.txt)
endforeach()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME bayesboard-${PROJECT_VERSION}-windows)
