#pragma once

#include "model/document/document.h"

namespace bayesboard {

/// Saves and exports, asking for a place where one is needed. Each is false if cancelled or failed.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(Document &document, QWidget &window) : m_document(document), m_window(window) {}

    bool save();
    bool saveAs();
    bool exportAs(const QString &suffix, const QString &filter);
    /// Whether the open lesson may go: it has no changes, or the user has saved them or given them up.
    bool mayLeave();

signals:
    /// Whatever is half typed should be committed now.
    void aboutToRead();
    void saved(const QString &path);
    void exported(const QStringList &messages);
    void failed(const QString &reason);

private:
    bool write(const QString &path, const std::function<void()> &writing);

    Document &m_document;
    QWidget &m_window;
};

} // namespace bayesboard
