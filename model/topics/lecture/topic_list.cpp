#include "model/topics/lecture/topic_list.h"

#include "model/topics/evaluation/evaluation_topic.h"
#include "model/topics/naive_bayes/naive_bayes_topic.h"
#include "model/topics/network/network_topic.h"
#include "model/topics/probability/probability_topic.h"
#include "model/topics/what_if/what_if_topic.h"

namespace bayesboard {

namespace {

template <typename Kind>
std::unique_ptr<Topic> topicOf(Lesson &lesson) {
    return std::make_unique<Kind>(lesson);
}

} // namespace

std::unique_ptr<Topic> makeTopic(const QString &page, Lesson &lesson) {
    constexpr std::array makers{topicOf<ProbabilityTopic>, topicOf<NaiveBayesTopic>,
                                topicOf<what_if::WhatIfTopic>, topicOf<EvaluationTopic>,
                                topicOf<NetworkTopic>};
    return makers.at(pageCodes().indexOf(page))(lesson);
}

} // namespace bayesboard
