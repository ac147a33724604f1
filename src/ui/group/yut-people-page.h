/* The people of the household, and the class lists. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_PEOPLE_PAGE (yut_people_page_get_type ())
G_DECLARE_FINAL_TYPE (YutPeoplePage, yut_people_page, YUT, PEOPLE_PAGE, YutPage)
