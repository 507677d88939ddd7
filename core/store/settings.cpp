#include "core/store/settings.h"

#include "core/base/tr.h"

namespace tl {

bool usesReviewedConceptsOnly(const ProjectFile& project)
{
    return project.setting(u"concepts"_s) == "reviewed";
}

void setReviewedConceptsOnly(ProjectFile& project, bool only)
{
    project.setSetting(u"concepts"_s, only ? u"reviewed"_s : u"provisional"_s);
}

} // namespace tl
