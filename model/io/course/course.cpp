#include "model/io/course/course.h"

#include "model/base/language.h"
#include "model/base/tr.h"
#include "model/io/course/lectures.h"

namespace bayesboard {

namespace {

struct CourseEntry {
    Example example = Example();
    QList<Scene> (*scenes)() = nullptr;
};

QList<CourseEntry> courseEntries() {
    const auto entry = [](const QString &name, const QString &title, const QString &teaches,
                          QList<Scene> (*scenes)()) {
        return CourseEntry{Example{name, ExampleGroup::Course, title, teaches,
                                   Tr::tr("Its lessons are among the examples, with their sources.")},
                           scenes};
    };
    return {entry("lecture-probability", Tr::tr("Probability and Bayes’ rule"),
                  Tr::tr("From a table of counts to a second test."), probabilityScenes),
            entry("lecture-naive-bayes", Tr::tr("Naive Bayes"),
                  Tr::tr("From the chain rule to the flu table and its ε."), naiveBayesScenes),
            entry("lecture-zeros-numbers-text", Tr::tr("Zeros, numbers and text"),
                  Tr::tr("Smoothing, bell curves and a spam filter."), beyondCountsScenes),
            entry("lecture-evaluation", Tr::tr("Does it work?"),
                  Tr::tr("Held-out rows, the baseline, precision and recall."), evaluationScenes),
            entry("lecture-networks", Tr::tr("From naive Bayes to networks"),
                  Tr::tr("Arcs, explaining away and d-separation."), networkScenes),
            entry("lecture-inference", Tr::tr("Inference in networks"),
                  Tr::tr("Enumeration, elimination and the samplers."), inferenceScenes)};
}

} // namespace

QList<Example> courseLectures() {
    QList<Example> lectures;
    std::ranges::transform(courseEntries(), std::back_inserter(lectures), &CourseEntry::example);
    return lectures;
}

QString firstLecture() {
    return courseLectures().first().source();
}

std::optional<Lecture> courseLecture(const QString &name) {
    for (const auto &[example, scenes] : courseEntries()) {
        if (example.name.compare(name, Qt::CaseInsensitive) == 0) {
            return Lecture{.scenes = scenes(), .title = example.title};
        }
    }
    return std::nullopt;
}

} // namespace bayesboard
