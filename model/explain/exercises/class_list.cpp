#include "model/explain/exercises/class_list.h"

#include "model/base/input_error.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/lesson/two_way.h"
#include <QRegularExpression>

namespace bayesboard {

namespace {

QStringList cellsOfLine(const QString &line) {
    static const QRegularExpression separator(
        R"("[^"]*"(*SKIP)(*FAIL)|[\t;,，]|(?<=\d)\s+(?=\D)|(?<!\d)\s+(?=[A-Za-z]{0,2}\d{3,}$))");
    static const QRegularExpression written(R"([\p{L}\p{N}])");
    QStringList cells;
    for (QString &cell : line.trimmed().split(separator)) {
        cells << cleanName(cell.remove('"'));
    }
    return cells.filter(written);
}

bool isHeading(const QString &line) {
    static const QRegularExpression word(
        R"(^((full|first|last|family|given|student)[ _]?)?(names?|surname|students?|id|no\.?|number)$|^(姓名|学生|學生|学号|學號)$)",
        QRegularExpression::CaseInsensitiveOption);
    return !cellsOfLine(line).filter(word).isEmpty();
}

} // namespace

QList<Student> readClassList(const QString &text) {
    constexpr int mostTitleLines = 6;
    static const QRegularExpression lineEnd(R"(\R)");
    static const QRegularExpression number(R"(^[A-Za-z]{0,3}[-\p{Nd}/., ]*\p{Nd}[A-Za-z]?$)");
    const QStringList lines = text.split(lineEnd);
    const auto opening = lines.begin() + std::min<qsizetype>(lines.size(), mostTitleLines);
    const auto heading = std::find_if(lines.begin(), opening, isHeading);
    QList<Student> students;
    for (const QString &line : lines.sliced(heading == opening ? 0 : heading + 1 - lines.begin())) {
        QStringList cells = cellsOfLine(line);
        if (cells.isEmpty() || (heading != opening && line == *heading)) {
            continue;
        }
        // A list may count its lines too, so the longest number is the student's.
        const QStringList numbers = cells.filter(number);
        cells.removeIf([](const QString &cell) { return cell.contains(number) || cell.contains('@'); });
        if (isCalledLikeTotal(cells.join(", "))) {
            continue;
        }
        students.append({cells.join(", "),
                         numbers.isEmpty() ? QString() : std::ranges::max(numbers, {}, &QString::size)});
    }
    if (students.isEmpty()) {
        throw InputError(Tr::tr("The class list names no student. Put each on a line of its own."));
    }
    return students;
}

} // namespace bayesboard
