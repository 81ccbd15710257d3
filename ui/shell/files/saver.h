#pragma once

#include "model/io/document/document.h"
#include "model/io/formats.h"

namespace bayesboard {

/// Saves and exports, asking for a place where one is needed.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(Document &document, QWidget &window);

    void save();
    void saveAs();
    void exportAs(const FileFormat &format);
    /// Whether the open lesson may go: it has no changes, or the user has saved them or given them up.
    bool mayLeave();
    /// The same before another lesson is opened, which in a lecture only takes the draft's place.
    bool mayOpenLesson();
    /// It is asked before the document is saved or left, and may stop that.
    void setGate(std::function<bool()> gate) { m_gate = std::move(gate); }

signals:
    /// Whatever is half typed should be committed now.
    void aboutToRead();
    void exported(const QStringList &messages);

private:
    /// False if a file was being written and failed.
    bool finishWriting();

    Document &m_document;
    QWidget &m_window;
    std::function<bool()> m_gate = [] { return true; };
};

} // namespace bayesboard
