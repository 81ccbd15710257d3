#include "model/document/loader.h"

#include "model/core/tr.h"

#include <QtConcurrentRun>

namespace bayesboard {

Loader::Loader(QObject *parent) : QObject(parent) {
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &Loader::progressed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Loader::finish);
}

void Loader::start(const Origin &origin) {
    cancel();
    m_origin = origin;
    m_busy = true;
    m_watcher.setFuture(QtConcurrent::run([origin](QPromise<Result> &promise) {
        promise.setProgressRange(0, 100);
        try {
            const OpenedSource source = origin.read([&](double fraction) {
                promise.setProgressValue(static_cast<int>(100 * fraction));
                return !promise.isCanceled();
            });
            promise.addResult(Loaded{source, count(source.content.table)});
        } catch (const std::exception &) {
            promise.addResult(std::current_exception());
        }
    }));
}

void Loader::cancel() {
    m_busy = false;
    m_watcher.cancel();
}

void Loader::finish() {
    if (!std::exchange(m_busy, false)) {
        return;
    }
    const Result result = m_watcher.future().takeResult();
    if (const auto *read = std::get_if<Loaded>(&result)) {
        emit loaded(read->source, read->counts);
        return;
    }
    try {
        std::rethrow_exception(std::get<std::exception_ptr>(result));
    } catch (const InputError &error) {
        emit failed(error);
    } catch (const std::bad_alloc &) {
        emit failed(InputError(Tr::tr("There is not enough memory to open this table.")));
    }
}

} // namespace bayesboard
