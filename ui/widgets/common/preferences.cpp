#include "ui/widgets/common/preferences.h"

#include "model/base/language.h"

#include <QSettings>

#include <algorithm>

namespace bayesboard {
namespace {

template <typename Choice>
Choice storedChoice(const QSettings &settings, const char *key, Choice last) {
    return static_cast<Choice>(std::clamp(settings.value(key).toInt(), 0, static_cast<int>(last)));
}

} // namespace

Preferences Preferences::load() {
    const QSettings settings;
    const QString language = settings.value("language").toString();
    const qreal zoom = settings.value("zoom").toReal();
    return {.look = {.theme = storedChoice(settings, "theme", Theme::HighContrast),
                     .zoom = zoom >= smallestZoom && zoom <= largestZoom ? zoom : 1,
                     .animated = settings.value("animated", true).toBool()},
            .language = languages().contains(language) ? language : QString(),
            .askFirst = settings.value("askFirst").toBool(),
            .numberStyle = storedChoice(settings, "numberStyle", NumberStyle::Counts),
            .scoreScale = storedChoice(settings, "scoreScale", Scale::Logarithmic),
            .geometry = settings.value("geometry").toByteArray(),
            .lastLesson = settings.value("lastLesson").toString(),
            .hasRun = settings.contains("geometry"),
            .dividers = settings.value("dividers").toMap()};
}

void Preferences::save() const {
    QSettings settings;
    settings.setValue("theme", static_cast<int>(look.theme));
    settings.setValue("zoom", look.zoom);
    settings.setValue("animated", look.animated);
    settings.setValue("language", language);
    settings.setValue("askFirst", askFirst);
    settings.setValue("numberStyle", static_cast<int>(numberStyle));
    settings.setValue("scoreScale", static_cast<int>(scoreScale));
    settings.setValue("geometry", geometry);
    settings.setValue("lastLesson", lastLesson);
    settings.setValue("dividers", dividers);
}

} // namespace bayesboard
