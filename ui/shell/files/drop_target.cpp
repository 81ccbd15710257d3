#include "ui/shell/files/drop_target.h"

#include "ui/shell/files/opener.h"
#include <QCoreApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QWidget>

namespace bayesboard {
namespace {

std::optional<Origin> droppedOrigin(const QMimeData &dropped) {
    if (dropped.hasUrls()) {
        const QUrl url = dropped.urls().first();
        return url.isLocalFile() ? std::optional(Origin{url.toLocalFile()}) : std::nullopt;
    }
    return dropped.text().trimmed().contains('\n') ? std::optional(Origin{.pastedText = dropped.text()})
                                                   : std::nullopt;
}

} // namespace

DropTarget::DropTarget(QWidget &window, Opener &opener) : QObject(&window), m_opener(opener) {
    window.setAcceptDrops(true);
    QCoreApplication::instance()->installEventFilter(this);
}

bool DropTarget::eventFilter(QObject *watched, QEvent *event) {
    // macOS hands over a double-clicked file in this way, and not as an argument.
    if (event->type() == QEvent::FileOpen) {
        m_opener.open({static_cast<QFileOpenEvent *>(event)->file()});
        return true;
    }
    if (watched != parent() || (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)) {
        return false;
    }
    auto *drop = static_cast<QDropEvent *>(event);
    if (const std::optional<Origin> origin = droppedOrigin(*drop->mimeData())) {
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop) {
            m_opener.open(*origin);
        }
    }
    return true;
}

} // namespace bayesboard
