#include "ui/shell/window/application.h"

#include "model/base/out_of_memory.h"
#include "ui/shell/window/main_window.h"

#include <QDir>
#include <QFontDatabase>
#include <QThread>

namespace bayesboard {

Application::Application(int &argc, char **argv) : QApplication(argc, argv) {
    for (const QFileInfo &font :
         QDir(applicationDirPath() + "/fonts").entryInfoList({"*.tt?"}, QDir::Files)) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
}

bool Application::notify(QObject *receiver, QEvent *event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::bad_alloc &) {
        if (QThread::currentThread() != thread()) {
            throw;
        }
        for (QWidget *widget : topLevelWidgets()) {
            if (auto *window = qobject_cast<MainWindow *>(widget)) {
                window->files().opener().showProblem(outOfMemoryMessage());
            }
        }
        return true;
    }
}

} // namespace bayesboard
