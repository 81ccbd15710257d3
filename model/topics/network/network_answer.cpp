#include "model/topics/network/network_answer.h"

namespace bayesboard {

NetworkQuestion questionOf(const LessonContent &content, const Counts &counts, const Derivation &derivation,
                           JointCountCache *cache) {
    NetworkQuestion question{poseQuery(content.table, content.network, counts, derivation, cache)};
    if (question.query.hasAddedArcs && question.query.method <= Method::Enumeration) {
        const NetworkChoices naive{.asked = content.network.asked, .observed = content.network.observed};
        question.naive = poseQuery(content.table, naive, counts, derivation);
    }
    return question;
}

NetworkAnswer answerTo(const NetworkQuestion &question, WorkBudget &budget) {
    return {question.query, workOut(question.query, budget),
            question.naive ? workOut(*question.naive, budget).chart : std::nullopt};
}

} // namespace bayesboard
