include(GNUInstallDirs)

# For a Qt outside the system's folders.
set_target_properties(bayesboard PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

# Copies Qt's own translations, under the names that the program loads, for the systems that have no Qt.
function(bayesboard_install_qt_translations from to)
    file(GLOB translations ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
    list(TRANSFORM translations REPLACE ".*/bayesboard_(.*)\\.ts$" "${from}/qtbase_\\1.qm")
    install(FILES ${translations} DESTINATION ${to} OPTIONAL)
endfunction()

set(CPACK_PACKAGE_VENDOR bayesboard)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "naive Bayes for teaching, with the working shown")
set(CPACK_STRIP_FILES ON)

if(WIN32)
    include(windows/install.cmake)
elseif(APPLE)
    include(macos/install.cmake)
else()
    include(linux/install.cmake)
    include(debian/package.cmake)
endif()

include(CPack)
