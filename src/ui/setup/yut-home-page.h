/* The first page: Learn for a newcomer, Play for everyone. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_HOME_PAGE (yut_home_page_get_type ())
G_DECLARE_FINAL_TYPE (YutHomePage, yut_home_page, YUT, HOME_PAGE, YutPage)
