#include "model/network/network_answer.h"

namespace bayesboard {

NetworkQuestion questionOf(LessonContent content, const Counts &counts, const Derivation &derivation,
                           JointCountCache *cache) {
    NetworkQuestion question{poseQuery(content, counts, derivation, cache)};
    if (question.query.hasAddedArcs) {
        content.network.arcs.clear();
        content.network.order.clear();
        question.naive = poseQuery(content, counts, derivation);
    }
    return question;
}

NetworkAnswer answerTo(const NetworkQuestion &question, Effort &effort) {
    NetworkAnswer answer{std::make_shared<Inference>(infer(question.query, effort))};
    if (question.naive) {
        answer.naive = infer(*question.naive, effort).standings();
    }
    return answer;
}

} // namespace bayesboard
