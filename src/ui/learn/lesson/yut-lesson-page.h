/* The lesson being taken, one step at a time. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_LESSON_PAGE (yut_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (YutLessonPage, yut_lesson_page, YUT, LESSON_PAGE, YutPage)
