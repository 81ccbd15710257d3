#include "model/inference/naive_bayes/pair_counts.h"

#include <algorithm>

namespace bayesboard {

void PairCounts::listClassesWith(Code value, std::vector<Code> &classes) const {
    classes.clear();
    if (const auto list = m_lists.constFind(value); list != m_lists.cend()) {
        std::ranges::transform(*list, std::back_inserter(classes), &Listed::classCode);
    }
    for (Code classCode = 0; !m_grid.empty() && classCode < m_classes; ++classCode) {
        if (m_grid[place(value, classCode)] != 0) {
            classes.push_back(classCode);
        }
    }
}

qint64 PairCounts::listedAt(Code value, Code classCode) const {
    const auto list = m_lists.constFind(value);
    if (list == m_lists.cend()) {
        return 0;
    }
    const auto found = std::ranges::lower_bound(*list, classCode, {}, &Listed::classCode);
    return found != list->end() && found->classCode == classCode ? found->count : 0;
}

void PairCounts::addListed(Code value, Code classCode, qint64 amount) {
    std::vector<Listed> &list = m_lists[value];
    auto found = std::ranges::lower_bound(list, classCode, {}, &Listed::classCode);
    if (found == list.end() || found->classCode != classCode) {
        found = list.insert(found, {classCode});
    }
    found->count += amount;
    if (found->count == 0) {
        list.erase(found);
    }
    if (list.empty()) {
        m_lists.remove(value);
    }
}

} // namespace bayesboard
