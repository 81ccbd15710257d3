#include "model/report/report.h"

#include "model/working/narration.h"
#include "model/working/outline.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>

namespace bayesboard {
namespace {

QString jsonKindName(StepKind kind) {
    static constexpr std::array names{"question", "bayes-rule", "drop-evidence", "independence", "prior",
                                      "factor",   "product",    "normalise",     "decision"};
    return names.at(static_cast<size_t>(kind));
}

QJsonValue exactJson(const Fraction &number) {
    constexpr int mostDigits = 1000;
    return number.longerThan(mostDigits) ? QJsonValue() : number.toString();
}

QJsonObject classJson(const ClassWorking &working) {
    return {{"name", working.label.text},
            {"score", exactJson(working.value)},
            {"log_score", working.value.isZero() ? QJsonValue() : working.value.log()},
            {"posterior", working.posterior ? working.posterior->toDouble() : QJsonValue()},
            {"posterior_exact", working.posterior ? exactJson(*working.posterior) : QJsonValue()}};
}

} // namespace

QByteArray jsonReport(const Derivation &derivation, const Notices &notices) {
    QJsonArray prediction;
    QJsonArray classes;
    for (const ClassWorking &working : derivation.classes) {
        classes << classJson(working);
        if (working.predicted) {
            prediction << working.label.text;
        }
    }
    QJsonArray noticeList;
    for (const auto &[code, message] : notices) {
        noticeList << QJsonObject{{"code", code}, {"message", message}};
    }
    QJsonArray steps;
    for (int index = 0; index < stepCount(derivation); ++index) {
        steps << QJsonObject{{"kind", jsonKindName(stepKind(derivation, index))},
                             {"text", plainText(narrate(derivation, index))}};
    }
    return QJsonDocument(QJsonObject{{"prediction", prediction},
                                     {"classes", classes},
                                     {"rows_used", derivation.rowsUsed},
                                     {"notices", noticeList},
                                     {"steps", steps}})
        .toJson();
}

} // namespace bayesboard
