add_library(bayesboard_ui STATIC)
bayesboard_sources(bayesboard_ui FOLDERS . PRECOMPILE <QtWidgets> <gmpxx.h>)
target_link_libraries(bayesboard_ui PUBLIC bayesboard_model Qt6::Widgets Qt6::PrintSupport PRIVATE Qt6::Charts Qt6::Svg)
