add_library(bayesboard_model STATIC)
bayesboard_sources(bayesboard_model FOLDERS . PRECOMPILE <QtCore> <gmpxx.h>)
target_include_directories(bayesboard_model PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(bayesboard_model PUBLIC Qt6::Core Qt6::Gui PkgConfig::GMP bayesboard_resources)
