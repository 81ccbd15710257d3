#include "model/io/common/opened_source.h"

#include "model/base/input_error.h"
#include "model/base/tr.h"

namespace bayesboard {

void takeScene(OpenedSource &opened, const ReadOptions &options) {
    if (!options.scene) {
        return;
    }
    const std::optional<LessonContent> lesson = opened.scenes.value(*options.scene - 1).lesson;
    if (!lesson) {
        throw InputError(Tr::tr("There is no scene %1 with a lesson in it.").arg(*options.scene));
    }
    opened.content = *lesson;
    opened.page = opened.scenes[*options.scene - 1].page;
    opened.scenes.clear();
}

} // namespace bayesboard
