#include "tests/benchmark/job.h"
#include <QDeadlineTimer>

namespace bayesboard::benchmark {

namespace {

/// Until what it starts in the background has had time to come back.
Times timeChange(const std::function<void()> &act) {
    QDeadlineTimer settled;
    return timeStalls(
        [&] {
            act();
            settled.setRemainingTime(1500);
        },
        [&] { return settled.hasExpired(); });
}

Times timeTab(MainWindow &window, const QString &page) {
    const Times there = timeChange([&] { window.setPage(page); });
    return there + timeChange([&] { window.setPage("naive-bayes"); });
}

const Job probabilityTab("probability-tab",
                         [](MainWindow &window) { return timeTab(window, "probability"); });
const Job whatIfTab("what-if-tab", [](MainWindow &window) { return timeTab(window, "what-if"); });
const Job evaluateTab("evaluate-tab", [](MainWindow &window) { return timeTab(window, "evaluate"); });
const Job networkTab("network-tab", [](MainWindow &window) { return timeTab(window, "network"); });

const Job present("present", [](MainWindow &window) {
    Times times = timeChange([&] { window.setMode(Mode::Present); });
    for (int click = 0; click < 10; ++click) {
        times += timeStalls([&] { window.presenter()->lecture().next(); }, [] { return true; });
    }
    times += timeStalls([&] { window.presenter()->lecture().goToEnd(); }, [] { return true; });
    return times + timeChange([&] { window.setMode(Mode::Lesson); });
});

const Job practise("practise", [](MainWindow &window) {
    const Times there = timeChange([&] { window.setMode(Mode::Practise); });
    return there + timeChange([&] { window.setMode(Mode::Lesson); });
});

} // namespace

} // namespace bayesboard::benchmark
