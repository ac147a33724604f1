/* One skill, or the mistakes from games, in the list of what can be practised.
 *
 * Properties: “index”, a round's focus; “label”, “fraction”, “status”.
 */

#pragma once

#include "yut-quiz-plan.h"

#define YUT_TYPE_SKILL_PROGRESS (yut_skill_progress_get_type ())
G_DECLARE_FINAL_TYPE (YutSkillProgress, yut_skill_progress, YUT, SKILL_PROGRESS, GObject)

/* Brings @list in line with @practice, for the skills that @rules have. */
void yut_skills_update (GListStore *list, YutPractice *practice, const YutRules *rules);
