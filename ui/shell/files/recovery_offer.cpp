#include "ui/shell/files/recovery_offer.h"

#include "model/base/names.h"
#include "model/base/tr.h"

namespace bayesboard {

RecoveryOffer::RecoveryOffer(Document &document, Autosave &autosave, std::function<bool()> mayLeave)
    : NoticeStrip(Tone::Notice), m_document(document), m_autosave(autosave), m_mayLeave(std::move(mayLeave)) {
    connect(addButton([] { return Tr::tr("Restore"); }), &QPushButton::clicked, this,
            &RecoveryOffer::restore);
    connect(addButton([] { return Tr::tr("Discard"); }), &QPushButton::clicked, this, [this] {
        m_offered->erase();
        offerNext();
    });
    connect(addButton([] { return Tr::tr("Not Now"); }), &QPushButton::clicked, this, [this] {
        m_putOff.push_back(std::move(m_offered));
        offerNext();
    });
}

void RecoveryOffer::offerNext() {
    m_offered = RecoveryCopy::claimAbandoned();
    if (!m_offered) {
        setMessages({});
        return;
    }
    setMessages({Tr::tr("Changes to “%1”, last made on %2, were never saved.")
                     .arg(shortened(m_offered->name()),
                          QLocale().toString(m_offered->time(), QLocale::ShortFormat))});
}

void RecoveryOffer::restore() {
    try {
        const Lecture content = openSource(m_offered->lessonPath()).lecture();
        if (m_mayLeave()) {
            m_document.restore(content, m_offered->file());
            m_autosave.adopt(std::move(m_offered));
            offerNext();
        }
    } catch (const InputError &error) {
        emit failed(error.message());
    }
}

} // namespace bayesboard
