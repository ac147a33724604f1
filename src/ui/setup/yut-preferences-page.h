/* The settings. It is a page, so that it changes language with the rest. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_PREFERENCES_PAGE (yut_preferences_page_get_type ())
G_DECLARE_FINAL_TYPE (YutPreferencesPage, yut_preferences_page, YUT, PREFERENCES_PAGE, YutPage)
