/* The learner’s path, from the first lesson to the check. At the first visit it asks which rules to
 * teach.
 */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_COURSE_PAGE (yut_course_page_get_type ())
G_DECLARE_FINAL_TYPE (YutCoursePage, yut_course_page, YUT, COURSE_PAGE, YutPage)
