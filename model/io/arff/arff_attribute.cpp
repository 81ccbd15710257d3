#include "model/io/arff/arff_attribute.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/io/common/cells.h"
#include "model/io/common/read_errors.h"
#include "model/table/number_spelling.h"

namespace bayesboard {

namespace {

/// A declared value that a table would take for an unknown cell, or for another value, keeps its quotes.
StringPool distinctLabels(const StringPool &declared) {
    StringPool labels;
    for (Code code = 0; code < declared.size(); ++code) {
        QByteArray label = cleanCell(importedName(declared[code])).toUtf8();
        const bool isAnothers =
            viewOf(label) != declared[code] && declared.find(viewOf(label)) != unknownCode;
        if (label.isEmpty() || isAnothers) {
            label = '\'' + QByteArray::fromStdString(declared[code]) + '\'';
        }
        while (labels.intern(viewOf(importedName(viewOf(label)).toUtf8())) < code) {
            label = '\'' + label + '\'';
        }
    }
    return labels;
}

} // namespace

ArffAttribute::ArffAttribute(ArffTokens &tokens) {
    const std::optional<ArffToken> name = tokens.next();
    if (!name || name->is("{")) {
        throw InputError(Tr::tr("@attribute must be followed by a name and a type."));
    }
    checkCellLength(name->text);
    m_name = importedName(name->text);
    m_type = readType(tokens);
    // Weka passes over whatever else follows, such as a date's format or the range in `integer [0, 9]`.
    while (const std::optional<ArffToken> token = tokens.next()) {
        if (token->is("{")) {
            throw InputError(Tr::tr("“%1” has a weight, and weights cannot be honoured. Remove it.")
                                 .arg(shortened(m_name)));
        }
    }
}

ArffAttribute::Type ArffAttribute::readType(ArffTokens &tokens) {
    const ArffToken type = tokens.next().value_or(ArffToken());
    if (type.is("{")) {
        readDeclaredValues(tokens);
        return Type::Nominal;
    }
    if (type.is("numeric") || type.is("real") || type.is("integer")) {
        return Type::Numeric;
    }
    if (type.is("string") || type.is("date")) {
        return type.is("date") ? Type::Date : Type::String;
    }
    if (type.is("relational")) {
        throw InputError(
            Tr::tr(
                "“%1” is a relational attribute, which a flat table cannot hold. Flatten it in Weka first.")
                .arg(shortened(m_name)));
    }
    throw InputError(
        Tr::tr("The type of “%1” must be numeric, string, date or a list in braces, not “%2”. Put quotes "
               "around a name that has spaces.")
            .arg(shortened(m_name), shortened(fromUtf8(type.text))));
}

void ArffAttribute::readDeclaredValues(ArffTokens &tokens) {
    while (const std::optional<ArffToken> value = tokens.next()) {
        if (value->is("}")) {
            return;
        }
        checkCellLength(value->text);
        // A repeat would shift the values after it, or betray `very hot, very cold` without quotes.
        if (const int known = m_cells.texts.size(); m_cells.texts.intern(value->text) < known) {
            throw InputError(Tr::tr("“%1” declares “%2” twice. Put quotes around a value that has spaces.")
                                 .arg(shortened(m_name), shortened(fromUtf8(value->text))));
        }
    }
    throw InputError(Tr::tr("The values of “%1” must end with } on the same line.").arg(shortened(m_name)));
}

void ArffAttribute::append(const ArffToken &value) {
    if (value.is("?")) {
        m_cells.codes.append(unknownCode);
        return;
    }
    Code code = m_cells.texts.find(value.text);
    if (code == unknownCode) {
        checkCellLength(value.text);
        if (m_type == Type::Nominal) {
            throw InputError(
                Tr::tr("“%1” is not a declared value of “%2”. Correct it, or add it to the @attribute line.")
                    .arg(shortened(fromUtf8(value.text)), shortened(m_name)));
        }
        if (m_type == Type::Numeric && !plainNumber(fromUtf8(value.text))) {
            if (value.is("NaN")) {
                m_cells.codes.append(unknownCode);
                return;
            }
            throw InputError(
                Tr::tr("“%1” is not a number, but “%2” is numeric. Write ? for an unknown value.")
                    .arg(shortened(fromUtf8(value.text)), shortened(m_name)));
        }
        code = m_cells.texts.intern(value.text);
    }
    m_cells.codes.append(code);
}

void ArffAttribute::appendOmitted() {
    if (m_type == Type::Numeric) {
        m_cells.append("0");
    } else {
        m_cells.codes.append(m_type == Type::Nominal && m_cells.texts.size() > 0 ? 0 : unknownCode);
    }
}

Column ArffAttribute::finish(const QString &name, const QStringList &unknownMarkers) && {
    const int declared = m_type == Type::Nominal ? m_cells.texts.size() : 0;
    if (declared > 0) {
        m_cells.texts = distinctLabels(m_cells.texts);
    }
    ColumnDraft draft(std::move(m_cells), 0, declared);
    draft.forget(unknownMarkers);
    return std::move(draft).finish(name, m_type == Type::Numeric  ? ColumnKind::Number
                                         : m_type == Type::String ? ColumnKind::Text
                                                                  : ColumnKind::Category);
}

} // namespace bayesboard
