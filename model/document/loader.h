#pragma once

#include "model/bayes/counts.h"
#include "model/document/origin.h"

#include <QFutureWatcher>

#include <exception>
#include <variant>

namespace bayesboard {

/// Reads and counts a source on another thread. Starting another read cancels the one under way.
class Loader : public QObject {
    Q_OBJECT

public:
    explicit Loader(QObject *parent = nullptr);
    ~Loader() override { cancel(); }

    void start(const Origin &origin);
    void cancel();
    bool isBusy() const { return m_busy; }
    const Origin &origin() const { return m_origin; }

signals:
    void progressed(int percent);
    void loaded(const bayesboard::OpenedSource &source, const bayesboard::Counts &counts);
    void failed(const bayesboard::InputError &error);

private:
    struct Loaded {
        OpenedSource source;
        Counts counts;
    };
    using Result = std::variant<Loaded, std::exception_ptr>;

    void finish();

    Origin m_origin;
    bool m_busy = false;
    QFutureWatcher<Result> m_watcher;
};

} // namespace bayesboard
