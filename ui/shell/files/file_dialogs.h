#pragma once

#include <QString>

class QWidget;

namespace bayesboard {

// Each gives an empty path if the user cancels.

QString askFileToOpen(QWidget *parent, const QString &folder);

/// The path ends in the suggested one's suffix, and is an existing file only with the user's consent.
QString askFileToWrite(QWidget *parent, const QString &title, const QString &filter,
                       const QString &suggested);

enum class UnsavedChoice { Save, Discard, Cancel };

UnsavedChoice askAboutUnsaved(QWidget *parent, const QString &name);

/// On leaving a presentation whose scratch copy has been edited. Save stands for keeping the edits.
UnsavedChoice askAboutScratchEdits(QWidget *parent);
bool askToReplaceDraft(QWidget *parent);

enum class ConflictChoice { KeepBoth, Replace, Cancel };
/// Before saving over a file that has changed. Keeping both saves to `copy`.
ConflictChoice askAboutChangedFile(QWidget *parent, const QString &path, const QString &copy);

} // namespace bayesboard
