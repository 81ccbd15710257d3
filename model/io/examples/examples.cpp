#include "model/io/examples/examples.h"

#include "model/base/input_error.h"
#include "model/base/language.h"
#include "model/base/names.h"
#include "model/base/tr.h"

#include <QFile>

namespace bayesboard {
namespace {

QString resourceOfExample(const QString &name) {
    return ":/examples/" + name + ".bayes";
}

QString catalogueText(const char *english) {
    return QCoreApplication::translate("bayesboard", english);
}

Example describedExample(const ExampleEntry &entry) {
    return {entry.name, entry.group, catalogueText(entry.title), catalogueText(entry.teaches),
            catalogueText(entry.citation)};
}

QString editionName(const QString &name, const QString &language) {
    return name + '-' + language;
}

bool hasEdition(const QString &name, const QString &language) {
    return QFile::exists(resourceOfExample(editionName(name, language)));
}

} // namespace

QString groupTitle(ExampleGroup group) {
    switch (group) {
    case ExampleGroup::Start:
        return Tr::tr("Start here");
    case ExampleGroup::Probability:
        return Tr::tr("Probability");
    case ExampleGroup::Textbooks:
        return Tr::tr("From the textbooks");
    case ExampleGroup::Networks:
        return Tr::tr("Bayesian networks");
    case ExampleGroup::Course:
        return Tr::tr("A course, lecture by lecture");
    case ExampleGroup::Properties:
        break;
    }
    return Tr::tr("How the method behaves");
}

QList<Example> allExamples() {
    QList<Example> examples;
    for (const ExampleEntry &entry : exampleCatalogue()) {
        examples << describedExample(entry);
        for (const QString &language : languages()) {
            if (hasEdition(entry.name, language)) {
                Example edition = describedExample(entry);
                edition.name = editionName(entry.name, language);
                edition.title += " (" + languageName(language) + ')';
                examples << edition;
            }
        }
    }
    return examples;
}

QList<Example> galleryExamples() {
    QList<Example> examples;
    for (const ExampleEntry &entry : exampleCatalogue()) {
        examples << describedExample(entry);
        if (hasEdition(entry.name, currentLanguage())) {
            examples.last().name = editionName(entry.name, currentLanguage());
        }
    }
    return examples;
}

QString examplePath(const QString &name) {
    QStringList names;
    for (const Example &example : allExamples()) {
        names << example.name;
    }
    if (const std::optional<int> index = findName(names, name)) {
        return resourceOfExample(names[*index]);
    }
    throw InputError(Tr::tr("There is no such example. The examples are: %1.").arg(names.join(Tr::tr(", "))));
}

void translateExample(LessonContent &content) {
    content.title = catalogueText(qUtf8Printable(content.title));
    content.note = catalogueText(qUtf8Printable(content.note));
}

} // namespace bayesboard
