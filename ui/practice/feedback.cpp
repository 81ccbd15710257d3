#include "ui/practice/feedback.h"

#include "ui/common/spoken.h"
#include "ui/common/user_text.h"
#include "ui/theme/colours.h"

#include <QLabel>

namespace bayesboard {

void showMarking(QLabel &label, const Marking &marking, const Sentence &nextPrompt) {
    QString mark;
    if (marking.result != Marking::Result::Unreadable) {
        const bool right = marking.result == Marking::Result::Right;
        mark = QString("<b style='color:%1'>%2</b> ")
                   .arg((right ? colours().success : colours().problem).name(), right ? "✓" : "✗");
    }
    label.setText(mark + richText(marking.remark));
    announce(label, plainText(marking.remark) + ' ' + plainText(nextPrompt));
}

} // namespace bayesboard
