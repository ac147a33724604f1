/* A round of practice, or “Are You Ready?”, and its result. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_QUIZ_PAGE (yut_quiz_page_get_type ())
G_DECLARE_FINAL_TYPE (YutQuizPage, yut_quiz_page, YUT, QUIZ_PAGE, YutPage)
