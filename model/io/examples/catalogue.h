#pragma once

#include <QList>

namespace bayesboard {

enum class ExampleGroup { Start, Probability, Textbooks, Properties, Networks, Course };

/// An example's words in English, where translators find them. The title and note repeat those of its file.
struct ExampleEntry {
    const char *name = "";
    ExampleGroup group = ExampleGroup::Start;
    const char *title = "";
    const char *teaches = "";
    const char *citation = "";
    const char *note = "";
};

/// In the order of the gallery, group by group.
QList<ExampleEntry> exampleCatalogue();

} // namespace bayesboard
