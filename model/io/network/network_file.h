#pragma once

#include "model/base/notice.h"
#include "model/lesson/lesson_content.h"

class QIODevice;

namespace bayesboard {

// Each reader gives a lesson with only a network, or throws an InputError that names the line.

bool looksLikeBif(const QString &start);
/// The dialects of bnlearn, JavaBayes and aGrUM.
LessonContent readBif(const QString &text);

bool looksLikeXmlBif(const QString &start);
/// Version 0.3.
LessonContent readXmlBif(const QString &text);

bool looksLikeHugin(const QString &start);
/// The NET language, with at most one class.
LessonContent readHugin(const QString &text);

bool looksLikeGenie(const QString &start);
LessonContent readGenie(const QString &text);

/// A network as other programs take it.
struct WrittenNetwork : Network {
    QString title;
    /// By variable and row: decimals that add up to 1.
    QList<QList<QStringList>> decimals;
};

QString bifText(const WrittenNetwork &network);
QString xmlBifText(const WrittenNetwork &network);
QString huginText(const WrittenNetwork &network);

/// Writes the lesson's own network or its table's with one of those, and returns what the file could not
/// hold.
Notices writeNetwork(const LessonContent &content, QString (*textOf)(const WrittenNetwork &),
                     QIODevice &device);

} // namespace bayesboard
