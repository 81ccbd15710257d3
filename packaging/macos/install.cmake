configure_file(macos/Info.plist.in Info.plist @ONLY)
set_target_properties(bayesboard PROPERTIES
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist
    INSTALL_RPATH @executable_path/../Frameworks)

install(TARGETS bayesboard BUNDLE DESTINATION .)
install(FILES macos/bayesboard.icns DESTINATION bayesboard.app/Contents/Resources)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION bayesboard.app/Contents/Resources/doc)
bayesboard_install_qt_translations(${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} bayesboard.app/Contents/translations)
if(Qt6_VERSION VERSION_LESS 6.5)
    qt_generate_deploy_app_script(TARGET bayesboard FILENAME_VARIABLE script)
else()
    qt_generate_deploy_app_script(TARGET bayesboard OUTPUT_SCRIPT script)
endif()
install(SCRIPT ${script})

# Deployment rewrites the binaries, and Apple's processors run none whose signature is broken.
install(CODE [[
    execute_process(COMMAND codesign --force --deep --sign - "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bayesboard.app"
        COMMAND_ERROR_IS_FATAL ANY)
]])

set(CPACK_GENERATOR DragNDrop)
