add_library(bayesboard_resources STATIC)
target_link_libraries(bayesboard_resources PRIVATE Qt6::Core)

file(GLOB examples CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} examples/*)
qt_add_resources(bayesboard_resources examples PREFIX / FILES ${examples})

# Written into each page that marks itself.
qt_add_resources(bayesboard_resources practice PREFIX / FILES practice/practice.css practice/practice.js)

# The manual, for the Help menu.
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/first-*.png
    ${PROJECT_SOURCE_DIR}/docs/network.png)
qt_add_resources(bayesboard_resources manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

# A bitmap needs no image plugin. scripts/update-icons draws it from the SVG.
qt_add_resources(bayesboard_resources icon PREFIX / FILES icon/bayesboard.png)

# scripts/update-translations keeps these current. The English one holds only plural forms.
file(GLOB translations CONFIGURE_DEPENDS translations/*.ts)
qt_add_translations(bayesboard_resources TS_FILES ${translations} RESOURCE_PREFIX /translations)
