/* The lessons, each with its picture and stars, beside a place for practice. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_COURSE_PAGE (yut_course_page_get_type ())
G_DECLARE_FINAL_TYPE (YutCoursePage, yut_course_page, YUT, COURSE_PAGE, YutPage)
