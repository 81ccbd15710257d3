add_library(bayesboard_resources STATIC)
target_link_libraries(bayesboard_resources PRIVATE Qt6::Core)

file(GLOB examples CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} examples/*)
qt_add_resources(bayesboard_resources examples PREFIX / FILES ${examples})

# The English file holds only plural forms; scripts/update-translations keeps it current.
qt_add_translations(bayesboard_resources TS_FILES translations/bayesboard_en.ts RESOURCE_PREFIX /translations)
