#pragma once

#include <QList>
#include <QString>

namespace bayesboard {

enum class Mode { Lesson, Present, Practise };

enum class Page { NaiveBayes, WhatIf, Evaluate };

struct PageName {
    Page page = Page::NaiveBayes;
    /// For --page.
    QString code;
    QString title;
};

/// In the order of their tabs.
QList<PageName> pageNames();

} // namespace bayesboard
