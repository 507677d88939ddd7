#pragma once

#include "core/corpus/cases/case_columns.h"

namespace tl {

/// What a column's title says in a table of test cases.
struct TitleMeaning {
    /// Tools keep a case's steps in one of several forms, and export a column for each.
    enum Form { Usual, Separate, Script };

    /// Empty for a column that is not read.
    std::optional<CaseField> field = {};
    /// Of two titles for one role, the lower is the better. It is -1 for an unknown title.
    int rank = -1;
    Form form = Usual;
    /// Other kinds of table have such a column too.
    bool isVague = false;
    /// No other kind of table has one.
    bool isOnlyOfCases = false;
    bool isDescription = false;
};

/// Whatever its case, spaces, script and remark in brackets. "Step 2" means what "Step" does.
TitleMeaning meaningOfTitle(const QString& title);

} // namespace tl
