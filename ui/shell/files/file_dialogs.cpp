#include "ui/shell/files/file_dialogs.h"

#include "model/base/names.h"
#include "model/base/tr.h"

#include "model/io/formats.h"
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace bayesboard {
namespace {

int askPlainly(QWidget *parent, const QString &question, QMessageBox::StandardButtons buttons,
               QMessageBox::StandardButton usual) {
    QMessageBox box(QMessageBox::NoIcon, QCoreApplication::applicationName(), {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setDefaultButton(usual);
    return box.exec();
}

} // namespace

QString askFileToOpen(QWidget *parent, const QString &folder) {
    QStringList suffixes;
    for (const FileFormat &format : fileFormats(&FileFormat::isRead)) {
        suffixes << format.suffixes;
    }
    return QFileDialog::getOpenFileName(parent, Tr::tr("Open a Lesson or a Table"), folder,
                                        Tr::tr("Lessons, tables and networks") + " (*." +
                                            suffixes.join(" *.") + ");;" + Tr::tr("All files") + " (*)");
}

QString askFileToWrite(QWidget *parent, const QString &title, const QString &filter,
                       const QString &suggested) {
    const QString suffix = '.' + QFileInfo(suggested).suffix();
    QString path = QFileDialog::getSaveFileName(parent, title, suggested, filter + " (*" + suffix + ')');
    if (path.isEmpty() || path.endsWith(suffix, Qt::CaseInsensitive)) {
        return path;
    }
    // The dialog asked about the name as it was typed, not about this one.
    path += suffix;
    const QString question = Tr::tr("“%1” already exists. Replace it?").arg(QFileInfo(path).fileName());
    const bool free =
        !QFileInfo::exists(path) ||
        askPlainly(parent, question, QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
    return free ? path : QString();
}

UnsavedChoice askAboutUnsaved(QWidget *parent, const QString &name) {
    switch (askPlainly(parent, Tr::tr("Save the changes to “%1”?").arg(shortened(name)),
                       QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save)) {
    case QMessageBox::Save:
        return UnsavedChoice::Save;
    case QMessageBox::Discard:
        return UnsavedChoice::Discard;
    default:
        return UnsavedChoice::Cancel;
    }
}

UnsavedChoice askAboutScratchEdits(QWidget *parent) {
    QMessageBox box(QMessageBox::NoIcon, QCoreApplication::applicationName(),
                    Tr::tr("Keep the edits that you made while presenting?"), QMessageBox::Cancel, parent);
    const QPushButton *keep = box.addButton(Tr::tr("&Keep Them"), QMessageBox::AcceptRole);
    QPushButton *drop = box.addButton(Tr::tr("&Drop Them"), QMessageBox::DestructiveRole);
    box.setDefaultButton(drop);
    box.exec();
    if (box.clickedButton() == keep) {
        return UnsavedChoice::Save;
    }
    return box.clickedButton() == drop ? UnsavedChoice::Discard : UnsavedChoice::Cancel;
}

bool askToReplaceDraft(QWidget *parent) {
    return askPlainly(parent, Tr::tr("The draft has changes that are in no scene. Replace it?"),
                      QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
}

ConflictChoice askAboutChangedFile(QWidget *parent, const QString &path, const QString &copy) {
    QMessageBox box(QMessageBox::NoIcon, QCoreApplication::applicationName(), {}, QMessageBox::Cancel,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(Tr::tr("Another window or program has changed “%1”.\n\nKeep Both saves your version as “%2”. "
                       "Replace erases the other changes.")
                    .arg(shortened(QFileInfo(path).fileName()), shortened(QFileInfo(copy).fileName())));
    QPushButton *both = box.addButton(Tr::tr("&Keep Both"), QMessageBox::AcceptRole);
    const QPushButton *replace = box.addButton(Tr::tr("&Replace"), QMessageBox::DestructiveRole);
    box.setDefaultButton(both);
    box.exec();
    if (box.clickedButton() == both) {
        return ConflictChoice::KeepBoth;
    }
    return box.clickedButton() == replace ? ConflictChoice::Replace : ConflictChoice::Cancel;
}

} // namespace bayesboard
