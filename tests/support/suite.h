#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace bayesboard {

bool registerSuite(const char *sourceFile, std::function<std::unique_ptr<QObject>()> create);

} // namespace bayesboard

/// Makes a test class runnable by the name of its file: `model_tests fraction_test [function]`.
#define BAYESBOARD_SUITE(Class)                                                                              \
    const bool registered##Class =                                                                           \
        bayesboard::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });
