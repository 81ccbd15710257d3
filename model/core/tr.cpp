#include "model/core/tr.h"

#include <QTranslator>

namespace bayesboard {

void installTranslations() {
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(":/translations/bayesboard_en.qm")) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace bayesboard
