/* The lessons that are off the learner’s path. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_MORE_LESSONS_PAGE (yut_more_lessons_page_get_type ())
G_DECLARE_FINAL_TYPE (YutMoreLessonsPage, yut_more_lessons_page, YUT, MORE_LESSONS_PAGE, YutPage)
