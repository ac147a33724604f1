/* The skills, with how sure each is. A round can be of any one, or of them all. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_PRACTICE_PAGE (yut_practice_page_get_type ())
G_DECLARE_FINAL_TYPE (YutPracticePage, yut_practice_page, YUT, PRACTICE_PAGE, YutPage)
